import { randomUUID } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { allocate } from '#platform/money/cents.ts';
import { Correction, type CorrectionCause } from '../entities/correction.ts';
import { Gift } from '../entities/gift.ts';
import { LedgerLine } from '../entities/ledger-line.ts';
import { givingTotals } from '../queries/totals.ts';
import { centsOf } from './record-gift.ts';

export interface GiftCorrection {
  giftId: string;
  /** The same key again changes nothing. */
  key: string;
  cause: CorrectionCause;
  /** Free text from staff. */
  reason?: string | null;
  /** The amount. When omitted or too large, all that is left. */
  cents?: number;
}

export type Share = Pick<LedgerLine, 'fundId' | 'cents' | 'items'>;

/** Until the transaction ends, other corrections of the gift wait. */
export async function lockGift({ db }: Context, id: string): Promise<Gift> {
  return found(await db.findOne(Gift, { where: { id }, lock: { mode: 'for_no_key_update' } }));
}

export async function standingShares(tx: Context, giftId: string): Promise<Share[]> {
  const totals = await givingTotals(tx, { giftIds: [giftId] }, ['fundId']);
  return totals.sort((a, b) => a.fundId.localeCompare(b.fundId));
}

/** What reversals have taken from each fund and nothing has put back. */
export function reversedShares({ db }: Context, giftId: string): Promise<Share[]> {
  return db.query<Share[]>(
    `SELECT fund_id AS "fundId", -sum(cents)::int AS cents, -sum(items)::int AS items
     FROM ledger_line line JOIN gift_correction correction ON correction.id = line.correction_id
     WHERE line.gift_id = $1 AND cause <> 'wrongFund'
     GROUP BY fund_id HAVING sum(cents) < 0 OR sum(items) < 0 ORDER BY fund_id`,
    [giftId],
  );
}

function portion(shares: Share[], wanted = Infinity): Share[] {
  if (wanted < 0) throw new Error('A correction takes a positive amount');
  if (wanted >= centsOf(shares)) return shares;
  const weights = shares.map(({ cents }) => cents);
  const parts = allocate(wanted, weights);
  return shares.map((share, index) => ({ ...share, cents: parts[index] ?? 0 })).filter(({ cents }) => cents > 0);
}

export const negated = (shares: Share[]): Share[] =>
  shares.map(({ fundId, cents, items }) => ({ fundId, cents: 0 - cents, items: 0 - items }));

/** Returns the cents that the gift gained, which are negative for a reversal and 0 for a key seen before. */
export async function addCorrection(
  tx: Context,
  { giftId, key, cause, reason = null }: GiftCorrection,
  plan: () => Promise<Share[]>,
): Promise<number> {
  await lockGift(tx, giftId);
  if (await tx.db.existsBy(Correction, { key })) return 0;
  const shares = await plan();
  const authorName = ['admin', 'integrator'].includes(tx.actor.kind) ? tx.actor.name : null;
  const { id } = await tx.db.save(Correction, { giftId, key, cause, reason, authorName, createdAt: tx.now });
  const lines = shares.map((share) => ({ ...share, giftId, correctionId: id }));
  if (lines.length > 0) await tx.db.insert(LedgerLine, lines);
  return centsOf(shares);
}

/** Takes back all or part of a gift, from its funds in proportion. It counts against the gift's own day and year. */
export function reverseGift(tx: Context, correction: GiftCorrection): Promise<number> {
  const { giftId, cents } = correction;
  return addCorrection(tx, correction, async () => negated(portion(await standingShares(tx, giftId), cents)));
}

/** Puts back all or part of what was reversed, as after a dispute that the church won. */
export function reinstateGift(tx: Context, correction: GiftCorrection): Promise<number> {
  const { giftId, cents } = correction;
  return addCorrection(tx, correction, async () => portion(await reversedShares(tx, giftId), cents));
}

/**
 * Reverses or reinstates until the gift's balance is `cents`. Idempotent, so it suits a caller that knows the
 * processor's balance. `causes` names the correction for each direction.
 */
export async function bringGiftTo(
  tx: Context,
  { giftId, cents, causes }: { giftId: string; cents: number; causes: Record<'down' | 'up', CorrectionCause> },
): Promise<number> {
  await lockGift(tx, giftId);
  const change = cents - centsOf(await standingShares(tx, giftId));
  if (change === 0) return 0;
  const step = { giftId, key: randomUUID(), cents: Math.abs(change) };
  return change < 0
    ? reverseGift(tx, { ...step, cause: causes.down })
    : reinstateGift(tx, { ...step, cause: causes.up });
}
