import type { CountedEntryFragment, GiftMethod } from '#generated/gift-batches.ts';
import type { Problem } from '#shared/api/outcome.ts';
import { newRequestKey } from '#shared/api/request-key.ts';
import { choiceOf, type DonorChoice } from '../donors/donor-choice.ts';

/** An entry as it is being typed. Field names match the server's input, so that errors reach their fields. */
export interface Draft {
  key: string;
  personId: DonorChoice;
  method: GiftMethod;
  givenOn: string;
  reference: string;
  description: string;
  note: string;
  lines: { fundId: string; cents: number | null }[];
}

export interface CheckedDraft {
  draft: Draft;
  problems: Problem[];
}

export function blankDraft(method: GiftMethod, fundId: string): Draft {
  const blanks = { givenOn: '', reference: '', description: '', note: '' };
  return { ...blanks, key: newRequestKey(), personId: choiceOf(null), method, lines: [{ fundId, cents: null }] };
}

export function draftOf({
  key,
  donor,
  method,
  givenOn,
  reference,
  description,
  note,
  lines,
}: CountedEntryFragment): Draft {
  return {
    ...{ key, method, personId: choiceOf(donor) },
    ...{ givenOn: givenOn ?? '', reference: reference ?? '', description: description ?? '', note: note ?? '' },
    lines: lines.map(({ fund, cents }) => ({ fundId: fund.id, cents: cents || null })),
  };
}

export const hasReference = (method: GiftMethod): boolean => method !== 'cash' && method !== 'inKind';
