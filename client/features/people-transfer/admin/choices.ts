import type { PersonStatus } from '#generated/people-transfer.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import type { Choice } from '#shared/forms/fields.tsx';
import en from './locales/en.json';
import { useTransferTexts } from './texts.ts';

export const TRANSFER_PATH = '/admin/members/import';

export function useStatusChoices(): Choice<PersonStatus>[] {
  const t = useTransferTexts();
  return (Object.keys(en.status) as PersonStatus[]).map((value) => ({ value, label: t(`status.${value}`) }));
}

export const NEW_FIELD = 'newField';

const SCOPES: Partial<Record<keyof typeof en.field, `admin:${'medical' | 'screening'}`>> = {
  allergies: 'admin:medical',
  medicalNotes: 'admin:medical',
  backgroundCheckedOn: 'admin:screening',
  backgroundCheckExpiresOn: 'admin:screening',
  backgroundCheckCleared: 'admin:screening',
};

/** A new field first, and then the rest in the order of the alphabet. */
export function useFieldChoices(own: { field: string; name: string }[]): Choice<string>[] {
  const t = useTransferTexts();
  const { can } = useAdmin();
  const fields = (Object.keys(en.field) as (keyof typeof en.field)[]).filter((field) =>
    can(SCOPES[field] ?? 'admin:people'),
  );
  const choices = [
    ...fields.map((value) => ({ value, label: t(`field.${value}`) })),
    ...own.map(({ field, name }) => ({ value: field, label: name })),
  ];
  return [{ value: NEW_FIELD, label: t('newField') }, ...choices.sort((a, b) => a.label.localeCompare(b.label))];
}
