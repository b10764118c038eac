import type { CreateEventMutationVariables, OfficeEventFragment } from '#generated/admin-events.ts';
import { uploaded, type Uploaded } from '#shared/admin/editing.ts';
import { bothLanguages } from '#shared/forms/translated-field.tsx';
import type { Bilingual } from '#shared/i18n/language.ts';

export interface QuestionValues {
  id: string | null;
  label: Bilingual;
  choices: Bilingual;
  isRequired: boolean;
}

export interface EventValues extends Pick<OfficeEventFragment, 'category' | 'takesRsvps' | 'paymentChoice'> {
  title: Bilingual;
  description: Bilingual;
  place: Bilingual;
  image: Uploaded | null;
  capacity: string;
  largestParty: string;
  closesDaysBefore: string;
  priceCents: number | null;
  questions: QuestionValues[];
}

export function valuesOf(event?: OfficeEventFragment): EventValues {
  return {
    title: bothLanguages(event?.title),
    description: bothLanguages(event?.description),
    place: bothLanguages(event?.place),
    category: event?.category ?? null,
    image: uploaded(event?.image),
    takesRsvps: event?.takesRsvps ?? false,
    capacity: String(event?.capacity ?? ''),
    largestParty: String(event?.largestParty ?? 10),
    closesDaysBefore: String(event?.closesDaysBefore ?? ''),
    priceCents: event?.priceCents || null,
    paymentChoice: event?.paymentChoice ?? 'either',
    questions: (event?.questions ?? []).map(({ id, label, choices, isRequired }) => ({
      id,
      isRequired,
      label: bothLanguages(label),
      choices: bothLanguages(choices),
    })),
  };
}

/** Text that is no whole number becomes one that the server refuses, with a message at its field. */
export function numberIn(text: string): number | null {
  if (!text.trim()) return null;
  const digits = text.trim().replace(/,(?=\d{3})/g, '');
  return /^\d{1,9}$/.test(digits) ? Number(digits) : -1;
}

export function eventInput({ image, ...values }: EventValues): CreateEventMutationVariables['input'] {
  const { capacity, largestParty, closesDaysBefore } = values;
  return {
    ...values,
    imageId: image?.id ?? null,
    capacity: numberIn(capacity),
    largestParty: numberIn(largestParty),
    closesDaysBefore: numberIn(closesDaysBefore),
  };
}
