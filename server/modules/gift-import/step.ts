import type { FundShare } from '#modules/giving';
import type { GiftRow } from './read-gifts.ts';

export const OUTCOMES = ['added', 'refund', 'unchanged', 'leftOut'] as const;

/** What the import will do with one row. */
export interface Step {
  gift: GiftRow;
  fingerprint: string;
  outcome: (typeof OUTCOMES)[number];
  personId: string | null;
  lines: FundShare[];
  /** For a refund: the gift's id, or the step that adds it. */
  reverses?: string | Step;
}
