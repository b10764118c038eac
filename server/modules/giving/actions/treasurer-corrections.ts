import { randomUUID } from 'node:crypto';
import { IsNull } from 'typeorm';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { line, optional, readFields, type OptionalString } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { Correction, undoKey, type CorrectionCause } from '../entities/correction.ts';
import { Gift } from '../entities/gift.ts';
import { givingErrors } from '../errors.ts';
import { METHOD_NAMES } from '../wording.ts';
import {
  addCorrection,
  lockGift,
  negated,
  reinstateGift,
  reversedShares,
  reverseGift,
  standingShares,
} from './correct-gift.ts';
import { holdDonor, usableFund } from './read-references.ts';
import { centsOf } from './record-gift.ts';

const reason = line(300);

/** Those who read the audit log need not have admin:giving, so it names neither an amount nor a donor. */
function log(tx: Context, { id, method, givenOn }: Gift, details: AuditDetails = {}): Promise<void> {
  const { en, es } = METHOD_NAMES[method];
  return audit(tx, { en: `${en} ${givenOn}`, es: `${es} ${givenOn}` }, { gift: id, ...details });
}

const partOf = (most: number) => (given?: number | null) =>
  given === null || given === undefined ? undefined : amount(1, most)(given);

/** Runs a correction once for each of the caller's keys, so that a repeated request changes nothing. */
function correct(
  ctx: Context,
  giftId: string,
  { cause, key: given }: { cause: CorrectionCause; key?: OptionalString },
  work: (tx: Context, gift: Gift, step: { giftId: string; key: string; cause: CorrectionCause }) => Promise<unknown>,
): Promise<Gift> {
  return inTransaction(ctx, async (tx) => {
    const gift = await lockGift(tx, giftId);
    const key = `staff:${gift.id}:${readFields({ key: given }, { key: optional(line(100)) }).key ?? randomUUID()}`;
    if (!(await tx.db.existsBy(Correction, { key }))) await work(tx, gift, { giftId, key, cause });
    await log(tx, gift, { cause });
    return gift;
  });
}

export const REVERSAL_CAUSES = ['returned', 'refund', 'mistake'] as const;

interface GiftReversalInput {
  cause: (typeof REVERSAL_CAUSES)[number];
  reason: string;
  cents?: number | null;
  key?: string | null;
}

export function reverseByHand(ctx: Context, id: string, input: GiftReversalInput): Promise<Gift> {
  return correct(ctx, id, input, async (tx, gift, step) => {
    if (gift.source === 'online') throw givingErrors.GIFT_IS_ONLINE();
    const shares = await standingShares(tx, id);
    if (shares.length === 0) throw givingErrors.GIFT_ALREADY_REVERSED();
    await reverseGift(tx, { ...step, ...readFields(input, { reason, cents: partOf(centsOf(shares)) }) });
  });
}

export function reinstateByHand(ctx: Context, id: string, input: { reason: string }): Promise<Gift> {
  return correct(ctx, id, { cause: 'reinstated' }, async (tx, gift, step) => {
    if (gift.source === 'online') throw givingErrors.GIFT_IS_ONLINE();
    const isUndone = await tx.db.existsBy(Correction, { key: undoKey(gift.id) });
    if (isUndone || (await reversedShares(tx, id)).length === 0) throw givingErrors.GIFT_NOT_REVERSED();
    await reinstateGift(tx, { ...step, ...readFields(input, { reason }) });
  });
}

interface GiftMoveInput {
  fromFundId: string;
  toFundId: string;
  cents?: number | null;
  reason: string;
  key?: string | null;
}

export function moveBetweenFunds(ctx: Context, id: string, input: GiftMoveInput): Promise<Gift> {
  return correct(ctx, id, { cause: 'wrongFund', key: input.key }, async (tx, _, step) => {
    const from = (await standingShares(tx, id)).find(({ fundId }) => fundId === input.fromFundId);
    if (!from) throw givingErrors.GIFT_NOT_IN_FUND('fromFundId');
    const given = readFields(input, { reason, cents: partOf(from.cents), toFundId: await usableFund(tx) });
    if (given.toFundId === from.fundId) throw givingErrors.FUND_REPEATED('toFundId');
    const moved = { ...from, cents: given.cents ?? from.cents };
    const shares = [...negated([moved]), { ...moved, fundId: given.toFundId }];
    await addCorrection(tx, { ...step, reason: given.reason }, () => Promise.resolve(shares));
  });
}

/** Says whose gift it is, or with null that it is nobody's. The money does not change. */
export function attachGift(ctx: Context, id: string, personId: string | null, withSameEmail: boolean): Promise<Gift> {
  return inTransaction(ctx, async (tx) => {
    if (personId) await holdDonor(tx, personId);
    const gift = await lockGift(tx, id);
    await tx.db.update(Gift, { id }, { personId });
    const { guestEmail } = gift;
    const others =
      personId && guestEmail && withSameEmail
        ? await tx.db.update(Gift, { guestEmail, personId: IsNull() }, { personId })
        : undefined;
    await log(tx, gift, { fromPerson: gift.personId, toPerson: personId, others: others?.affected ?? 0 });
    return Object.assign(gift, { personId });
  });
}
