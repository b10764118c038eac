import { newRequestKey } from '#shared/api/request-key.ts';
import type { Share } from './components/amount-fields.tsx';

export interface Draft {
  shares: Share[];
  frequency: 'once' | 'week' | 'month';
  method: 'card' | 'bank';
  coversFee: boolean;
  name: string;
  email: string;
}

interface Attempt {
  key: string;
  draft?: Draft;
}

const NAME = 'ff.gift';

/** The fallback for a browser that blocks storage. */
let inMemory: Attempt | undefined;

function stored(): Attempt | undefined {
  try {
    const { key, draft } = JSON.parse(window.sessionStorage.getItem(NAME) ?? '') as Attempt;
    return typeof key === 'string' && draft?.shares.every(({ fundId }) => fundId) ? { key, draft } : undefined;
  } catch {
    return undefined;
  }
}

function keep(attempt: Attempt | undefined): void {
  inMemory = attempt;
  try {
    if (attempt) window.sessionStorage.setItem(NAME, JSON.stringify(attempt));
    else window.sessionStorage.removeItem(NAME);
  } catch {
    // The copy in memory still covers a double click.
  }
}

/** What this tab last sent to the checkout, so that coming back from it loses nothing. */
export const savedDraft = (): Draft | undefined => stored()?.draft;

/** Returns the attempt's key. It outlives a reload, so that paying again leads to the same checkout. */
export function beginAttempt(draft: Draft): string {
  const key = (stored() ?? inMemory)?.key ?? newRequestKey();
  keep({ key, draft });
  return key;
}

/** Discards the key, so that another gift of the same amount is not taken for a retry. */
export const endAttempt = (): void => keep(undefined);
