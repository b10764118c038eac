import type { SelectQueryBuilder } from 'typeorm';
import { ownerOf } from '#modules/giving';
import { cancelPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { NO_CONTACT } from './actions/follow-payment.ts';
import { endGift } from './actions/recurring.ts';
import { totalOf } from './amounts.ts';
import { OnlineGift } from './entities/online-gift.ts';
import { DONOR_ID, onlineGifts, recurringGifts } from './queries/online-gifts.ts';

const THEIRS = `(${DONOR_ID} = :personId OR online.person_id = :personId)`;

async function exported(query: SelectQueryBuilder<OnlineGift>): Promise<Record<string, unknown>> {
  const gifts = await query.orderBy('online.created_at').getMany();
  const described = gifts.map((gift) => {
    const { createdAt, frequency, method, coversFee, stopCause } = gift;
    return { createdAt, frequency, method, coversFee, cents: totalOf(gift), isStopped: stopCause !== null };
  });
  return described.length > 0 ? { recurringGifts: described } : {};
}

/** Recurring gifts of the account that its person's section lacks, as when the link is missing or held. */
export async function unlinkedRecurringGifts(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  const { heldPersonId } = await ownerOf(ctx);
  const isUnlisted = `online.account_id = :accountId AND (${DONOR_ID} IS NULL OR ${DONOR_ID} = :heldPersonId)`;
  return exported(recurringGifts(ctx).where(isUnlisted, { accountId, heldPersonId }));
}

async function stopCharging(tx: Context, gift: OnlineGift): Promise<void> {
  await cancelPayment(tx, gift.paymentId);
  await endGift(tx, gift, 'erasure');
}

export async function stopGiftsOfAccount(tx: Context, accountId: string): Promise<void> {
  for (const gift of await tx.db.findBy(OnlineGift, { accountId })) await stopCharging(tx, gift);
}

export const onlineGiftsOfPerson: PersonHandler = {
  ...personRows('online_gift', { scope: 'admin:giving', exported: [] }),
  export: (ctx, personId) => exported(recurringGifts(ctx).where(`${DONOR_ID} = :personId`, { personId })),
  /** Stops their recurring gifts, since nobody could after the erasure. */
  async erase(tx, personId) {
    for (const gift of await onlineGifts(tx).where(THEIRS, { personId }).getMany()) {
      await stopCharging(tx, gift);
      await tx.db.update(OnlineGift, { id: gift.id }, { ...NO_CONTACT, accountId: null, stopCause: 'erasure' });
    }
  },
  async mustKeep(ctx, personId, accountId) {
    const isComing = `payment.reference_id = online.id AND payment.status = 'processing'`;
    const hasOne = await onlineGifts(ctx)
      .innerJoin('payment', 'payment', isComing)
      .where(THEIRS, { personId })
      .andWhere(accountId ? 'online.account_id = :accountId' : 'TRUE', { accountId })
      .getExists();
    return hasOne ? { en: 'A gift on its way from the bank', es: 'Un donativo en camino desde el banco' } : null;
  },
};
