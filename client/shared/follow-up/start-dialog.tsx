import { useState, type ReactNode } from 'react';
import {
  useFollowUpAssigneesQuery,
  useFollowUpsStartMutation,
  useFollowUpStartMutation,
  type FollowUpKind,
  type PeopleSelectionInput,
} from '#generated/follow-up-start.ts';
import { FieldRow } from '#shared/admin/editor.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import type { MutationAnswer, MutationData } from '#shared/api/outcome.ts';
import { SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm, type FormState } from '#shared/forms/use-form.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import { ConfidentialField, DetailFields, needsTitle, STAFF_KINDS, type Details } from './fields.tsx';
import { useFollowUpTexts } from './texts.ts';

interface Values extends Details {
  kind: FollowUpKind;
  assigneeId: string;
  dueOn: string;
  visitedOn: string;
}

type Props = ({ personId: string } | { selection: PeopleSelectionInput; count: number }) & {
  onClose: () => void;
  onStarted?: () => void;
  notice?: ReactNode;
};

type Outcome = MutationData[string] & { startedCount?: number | null; skippedCount?: number | null };

/** For one person, or one each for a selection. It needs admin:inbox. */
export function StartFollowUpDialog({ onClose, onStarted, notice, ...whom }: Props): ReactNode {
  const t = useFollowUpTexts();
  const today = useToday();
  const [, startOne] = useFollowUpStartMutation();
  const [, startMany] = useFollowUpsStartMutation();
  const [ticked, setTicked] = useState<boolean>();
  const form: FormState<Values> = useForm<Values, Record<string, Outcome>>({
    initial: {
      kind: 'other',
      title: '',
      message: '',
      cents: null,
      assigneeId: '',
      dueOn: today,
      visitedOn: today,
    },
    send({ kind, title, cents, visitedOn, ...values }): Promise<MutationAnswer<Record<string, Outcome>>> {
      const input = {
        ...values,
        kind,
        isConfidential,
        title: needsTitle(kind) ? title : null,
        cents: kind === 'benevolence' ? cents : null,
        visitedOn: kind === 'visitorCard' ? visitedOn : null,
      };
      return 'personId' in whom
        ? startOne({ personId: whom.personId, input })
        : startMany({ selection: whom.selection, input });
    },
    onSuccess({ startedCount, skippedCount }, { assigneeId }) {
      const name = staff.find(({ id }) => id === assigneeId)?.name ?? '';
      showToast({
        title: t('started', { name, count: startedCount ?? 1 }),
        description: skippedCount ? t('skipped', { count: skippedCount }) : undefined,
      });
      onStarted?.();
      onClose();
    },
  });
  const { kind, assigneeId } = form.values;
  // Money troubles are confidential unless someone says otherwise.
  const isConfidential = ticked ?? kind === 'benevolence';
  const staff = useFollowUpAssigneesQuery({ variables: { isConfidential } })[0].data?.followUpAssignees ?? [];
  return (
    <FormDialog title={t('start')} submitLabel={t('submit')} {...{ form, onClose }}>
      {'count' in whom && <p className="text-soft text-base">{t('forEach', { count: whom.count })}</p>}
      <SelectField
        label={t('kindLabel')}
        {...form.field('kind')}
        choices={STAFF_KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))}
      />
      {kind === 'visitorCard' && !isConfidential && (
        <TextField type="date" label={t('visitedOn')} hint={t('stepsHint')} {...form.field('visitedOn')} />
      )}
      <DetailFields kind={kind} field={form.field} />
      <ConfidentialField name="isConfidential" value={isConfidential} onChange={setTicked} problems={[]} />
      {kind === 'visitorCard' && isConfidential && <p className="text-soft text-base">{t('noSteps')}</p>}
      <FieldRow>
        <SelectField
          label={t('assignee')}
          {...form.field('assigneeId')}
          value={staff.some(({ id }) => id === assigneeId) ? assigneeId : ''}
          choices={[{ value: '', label: t('choose') }, ...staff.map(({ id, name }) => ({ value: id, label: name }))]}
        />
        <TextField type="date" label={t('dueDate')} {...form.field('dueOn')} />
      </FieldRow>
      {notice}
    </FormDialog>
  );
}
