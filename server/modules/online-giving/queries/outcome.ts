import type { Channel } from '#modules/messaging';
import { refreshPayment, type PaymentState } from '#modules/payments';
import { idInSentLink } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { totalOf } from '../amounts.ts';
import { OnlineGift } from '../entities/online-gift.ts';
import { STATUS_LINK } from '../links.ts';
import { recipientOf } from './online-gifts.ts';

export interface GiftOutcome
  extends Pick<PaymentState, 'status' | 'cents' | 'paidAt'>, Pick<OnlineGift, 'shares' | 'feeCents' | 'frequency'> {
  returnedCents: number;
  receiptBy: Channel;
  hasReceipt: boolean;
}

/** It names nobody, since its link stays in the history of a browser that may be shared. */
export async function giftOutcome(ctx: Context, token: string): Promise<GiftOutcome | null> {
  const id = idInSentLink(ctx, STATUS_LINK, token);
  const online = id && (await ctx.db.findOneBy(OnlineGift, { id }));
  if (!online) return null;
  const { status, cents, paidAt, refundedCents, disputedCents } = await refreshPayment(ctx, online.paymentId);
  // After a change to a recurring gift, its split is no longer that of this payment.
  const split = totalOf(online) === cents ? online : { shares: [], feeCents: 0 };
  const { email, phone } = await recipientOf(ctx, online);
  return {
    status,
    cents,
    paidAt,
    shares: split.shares,
    feeCents: split.feeCents,
    frequency: online.frequency,
    returnedCents: refundedCents + disputedCents,
    receiptBy: !email && phone ? 'text' : 'email',
    hasReceipt: Boolean(email ?? phone),
  };
}
