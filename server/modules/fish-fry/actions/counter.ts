import { auditName } from '#modules/events';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { Order } from '../entities/order.ts';
import { Counter } from '../entities/record.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { cashDue } from '../money.ts';
import { canHaveCounter, counterPath, fishFryAtCounter } from '../queries/counter.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { offerOf } from '../queries/offer.ts';
import { changeOrder, fillBasket, holdsExactly, insertOrder, wantedLines, type BasketInput } from './basket.ts';

const MOST_ITEMS = 200;

/** The same link each time, until it is closed. */
export function openCounter(ctx: Context, dateId: string): Promise<string> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, dateId);
    if (!(await canHaveCounter(tx, date))) throw errors.FISH_FRY_CLOSED();
    await audit(tx, auditName(event), { day: date.day });
    return counterPath(tx, (await tx.db.findOneBy(Counter, { dateId })) ?? (await tx.db.save(Counter, { dateId })));
  });
}

export function closeCounter(ctx: Context, dateId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, dateId);
    await tx.db.delete(Counter, { dateId });
    await audit(tx, auditName(event), { day: date.day });
  });
}

async function atCounter(
  ctx: Context,
  token: string,
  work: (tx: Context, fry: FishFry) => Promise<Order>,
): Promise<Order> {
  const fry = await fishFryAtCounter(ctx, token);
  if (!fry) throw errors.FISH_FRY_COUNTER_CLOSED();
  return inTransaction(ctx, async (tx) => work(tx, await lockFishFry(tx, fry.date.id)));
}

async function confirmedOrder({ db }: Context, { date }: FishFry, id: string): Promise<Order> {
  const order = found(await db.findOneBy(Order, { id, dateId: date.id }));
  if (order.status !== 'confirmed') throw errors.FISH_FRY_NOT_CONFIRMED(undefined, { number: order.number });
  return order;
}

/** Takes any cash that is due. Of two volunteers who tap the same order, the second is stopped. */
export function handOver(ctx: Context, token: string, id: string): Promise<Order> {
  return atCounter(ctx, token, async (tx, fry) => {
    const order = await confirmedOrder(tx, fry, id);
    if (order.pickedUpAt) throw errors.FISH_FRY_ALREADY_PICKED_UP(undefined, { number: order.number });
    return changeOrder(tx, order, { pickedUpAt: tx.now, ...(cashDue(order) > 0 && { cashPaidAt: tx.now }) });
  });
}

/** Cash that was taken with the hand-over goes back with it, and cash paid beforehand stays. A walk-up sale is voided. */
export async function undoHandOver(ctx: Context, token: string, id: string): Promise<Order> {
  const undone = await atCounter(ctx, token, async (tx, fry) => {
    const order = await confirmedOrder(tx, fry, id);
    const isWalkUp = order.source === 'walkUp';
    const wasPaidThen = isWalkUp || order.cashPaidAt?.getTime() === order.pickedUpAt?.getTime();
    return changeOrder(tx, order, {
      pickedUpAt: null,
      ...(wasPaidThen && { cashPaidAt: null }),
      ...(isWalkUp && { status: 'cancelled' }),
    });
  });
  await invalidatePublicCache(ctx);
  return undone;
}

interface WalkUpInput extends BasketInput {
  requestKey?: string | null;
}

export async function sellWalkUp(ctx: Context, token: string, input: WalkUpInput): Promise<Order> {
  const { lines, requestKey } = readFields(input, { lines: wantedLines(MOST_ITEMS), requestKey: optional(line(100)) });
  const sale = await atCounter(ctx, token, async (tx, fry) => {
    const kind = { dateId: fry.date.id, source: 'walkUp', status: 'confirmed' } as const;
    const sent = requestKey ? await tx.db.findBy(Order, { ...kind, requestKey }) : [];
    const earlier = sent.find((order) => holdsExactly(order, lines));
    if (earlier) return earlier;
    const basket = fillBasket(tx, (await offerOf(tx, fry)).items, lines, input);
    return insertOrder(tx, { ...basket, ...kind, requestKey, cashPaidAt: tx.now, pickedUpAt: tx.now });
  });
  await invalidatePublicCache(ctx);
  return sale;
}
