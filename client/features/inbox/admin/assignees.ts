import type { Choice } from '#shared/forms/fields.tsx';
import { useInboxTexts } from './texts.ts';

export interface Assignee {
  id: string;
  name: string;
}

/** Keeps the present assignee among the choices after she has lost the scope, and says so. */
export function useAssigneeChoices(staff: Assignee[], present: Assignee | null | undefined): Choice<string>[] {
  const t = useInboxTexts();
  const choices = staff.map(({ id, name }) => ({ value: id, label: name }));
  const hasLeft = present && !staff.some(({ id }) => id === present.id);
  return hasLeft ? [{ value: present.id, label: t('noAccess', { name: present.name }) }, ...choices] : choices;
}
