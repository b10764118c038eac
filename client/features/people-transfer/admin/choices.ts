import type { PersonStatus } from '#generated/people-transfer.ts';
import type { Choice } from '#shared/forms/fields.tsx';
import en from './locales/en.json';
import { useTransferTexts } from './texts.ts';

export const TRANSFER_PATH = '/admin/members/import';

export function useStatusChoices(): Choice<PersonStatus>[] {
  const t = useTransferTexts();
  return (Object.keys(en.status) as PersonStatus[]).map((value) => ({ value, label: t(`status.${value}`) }));
}

export function useFieldChoices(): Choice<string>[] {
  const t = useTransferTexts();
  return (Object.keys(en.field) as (keyof typeof en.field)[]).map((value) => ({ value, label: t(`field.${value}`) }));
}
