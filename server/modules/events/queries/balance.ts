import { loadBalance as loadOrderBalance, readBalance, type Balance as OrderBalance } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import type { Registration } from '../entities/registration.ts';
import { TicketOrder } from '../entities/ticket-order.ts';

/** `refundedCents` includes what is still on its way back. */
export interface Balance extends Pick<
  OrderBalance,
  'priceCents' | 'onlineCents' | 'refundedCents' | 'refundingCents' | 'dueCents' | 'overpaidCents' | 'hasRefundFailed'
> {
  doorCents: number;
}

const NOTHING: Balance = {
  ...{ priceCents: 0, onlineCents: 0, doorCents: 0, refundedCents: 0, refundingCents: 0, dueCents: 0 },
  ...{ overpaidCents: 0, hasRefundFailed: false },
};

const ofRsvp = (balance: OrderBalance): Balance => ({
  ...balance,
  doorCents: balance.inPersonCents,
  refundedCents: balance.refundedCents + balance.refundingCents,
});

export async function orderOf({ db }: Context, { id, seatCents }: Registration): Promise<TicketOrder | null> {
  return seatCents > 0 ? db.findOneBy(TicketOrder, { id }) : null;
}

/** Reads afresh, for an action. */
export async function balanceOf(ctx: Context, registration: Registration): Promise<Balance> {
  const order = await orderOf(ctx, registration);
  return order ? ofRsvp(await readBalance(ctx, order)) : NOTHING;
}

const loadOrder = loaderById(TicketOrder);

/** For resolvers and lists. */
export async function loadBalance(ctx: Context, { id, seatCents }: Registration): Promise<Balance> {
  const order = seatCents > 0 ? await loadOrder(ctx, id) : null;
  return order ? ofRsvp(await loadOrderBalance(ctx, order)) : NOTHING;
}
