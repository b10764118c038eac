import { cancelOrder, handOver, place, saveOrder, settleInPerson } from '#modules/orders';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { FishFryOrder, stageOf } from '../entities/order.ts';
import { Counter } from '../entities/record.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { cashDue } from '../money.ts';
import { canHaveCounter, counterPath, fishFryAtCounter } from '../queries/counter.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { offerOf } from '../queries/offer.ts';
import { fillBasket, holdsExactly, insertBasket, wantedLines, type BasketInput } from './basket.ts';

const MOST_ITEMS = 200;

/** The same link each time, until it is closed. */
export function openCounter(ctx: Context, dateId: string): Promise<string> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, dateId);
    if (!(await canHaveCounter(tx, date))) throw errors.FISH_FRY_CLOSED();
    await audit(tx, event.title, { day: date.day });
    return counterPath(tx, (await tx.db.findOneBy(Counter, { dateId })) ?? (await tx.db.save(Counter, { dateId })));
  });
}

export function closeCounter(ctx: Context, dateId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { event, date } = await lockFishFry(tx, dateId);
    await tx.db.delete(Counter, { dateId });
    await audit(tx, event.title, { day: date.day });
  });
}

async function atCounter(
  ctx: Context,
  token: string,
  work: (tx: Context, fry: FishFry) => Promise<FishFryOrder>,
): Promise<FishFryOrder> {
  const fry = await fishFryAtCounter(ctx, token);
  if (!fry) throw errors.FISH_FRY_COUNTER_CLOSED();
  return inTransaction(ctx, async (tx) => work(tx, await lockFishFry(tx, fry.date.id)));
}

async function confirmedOrder({ db }: Context, { date }: FishFry, id: string): Promise<FishFryOrder> {
  const order = found(await db.findOneBy(FishFryOrder, { id, dateId: date.id }));
  if (stageOf(order) !== 'confirmed') throw errors.FISH_FRY_NOT_CONFIRMED(undefined, { number: order.number });
  return order;
}

/** Takes any cash that is due. Of two volunteers who tap the same order, the second is stopped. */
export function handOverAtCounter(ctx: Context, token: string, id: string): Promise<FishFryOrder> {
  return atCounter(ctx, token, async (tx, fry) => {
    const order = await confirmedOrder(tx, fry, id);
    if (order.pickedUpAt) throw errors.FISH_FRY_ALREADY_PICKED_UP(undefined, { number: order.number });
    if (cashDue(order) > 0) await settleInPerson(tx, order, 'cash');
    await handOver(tx, order, { pickedUpAt: tx.now });
    return order;
  });
}

/** Cash that was taken with the hand-over goes back with it, and cash paid beforehand stays. A walk-up sale is voided. */
export function undoHandOver(ctx: Context, token: string, id: string): Promise<FishFryOrder> {
  return atCounter(ctx, token, async (tx, fry) => {
    const order = await confirmedOrder(tx, fry, id);
    const isWalkUp = order.source === 'walkUp';
    if (order.tender && (isWalkUp || Number(order.paidAt) === Number(order.pickedUpAt)))
      await settleInPerson(tx, order, null);
    await saveOrder(tx, order, { status: 'open', pickedUpAt: null });
    if (isWalkUp) await cancelOrder(tx, order, 'staff');
    return order;
  });
}

interface WalkUpInput extends BasketInput {
  requestKey?: string | null;
}

export async function sellWalkUp(ctx: Context, token: string, input: WalkUpInput): Promise<FishFryOrder> {
  const { lines, requestKey } = readFields(input, { lines: wantedLines(MOST_ITEMS), requestKey: optional(line(100)) });
  const sale = await atCounter(ctx, token, async (tx, fry) => {
    const details = { dateId: fry.date.id, source: 'walkUp' } as const;
    const sent = requestKey ? await tx.db.findBy(FishFryOrder, { ...details, status: 'completed', requestKey }) : [];
    for (const earlier of sent) if (await holdsExactly(tx, earlier, lines)) return earlier;
    const basket = fillBasket(tx, (await offerOf(tx, fry)).items, lines, input);
    const order = await insertBasket(tx, basket, { ...details, requestKey });
    await place(tx, order);
    await settleInPerson(tx, order, 'cash');
    await handOver(tx, order, { pickedUpAt: tx.now });
    return order;
  });
  await invalidatePublicCache(ctx);
  return sale;
}
