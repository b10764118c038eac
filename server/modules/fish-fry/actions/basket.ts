import type { Context } from '#platform/context.ts';
import { listOf, readFields, wholeNumber } from '#platform/input.ts';
import { sum } from '#platform/money/cents.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Order } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import type { OfferedItem } from '../queries/offer.ts';

export const MOST_MENU_ITEMS = 30;

/** Quantities by item id. */
export type Wanted = Map<string, number>;
export type Basket = Pick<Order, 'lines' | 'plates' | 'totalCents'>;

export interface LineInput {
  itemId: string;
  quantity: number;
}

export function wantedLines(limit: number): (given: LineInput[]) => Wanted {
  return (given) => {
    const read = (line: LineInput): LineInput => ({ ...line, ...readFields(line, { quantity: wholeNumber(0, 999) }) });
    const wanted: Wanted = new Map();
    for (const { itemId, quantity } of listOf(read, MOST_MENU_ITEMS)(given)) {
      if (quantity > 0) wanted.set(itemId, (wanted.get(itemId) ?? 0) + quantity);
    }
    if (wanted.size === 0) throw errors.FISH_FRY_ORDER_EMPTY();
    if (sum([...wanted.values()]) > limit) throw errors.FISH_FRY_ORDER_TOO_LARGE(undefined, { limit });
    return wanted;
  };
}

export function holdsExactly({ lines }: Order, wanted: Wanted): boolean {
  return lines.length === wanted.size && lines.every(({ itemId, quantity }) => wanted.get(itemId) === quantity);
}

export interface BasketInput {
  lines: LineInput[];
  expectedCents?: number | null;
}

/** Prices come from the menu. If the total differs from the one that the buyer saw, the order is refused. */
export function fillBasket(ctx: Context, items: OfferedItem[], wanted: Wanted, { expectedCents }: BasketInput): Basket {
  const lines = items.flatMap(({ id, name, priceCents, isPlate, left }) => {
    const quantity = wanted.get(id) ?? 0;
    if (left !== null && quantity > left) {
      const raise = left === 0 ? errors.FISH_FRY_SOLD_OUT : errors.FISH_FRY_TOO_FEW_LEFT;
      throw raise('lines', { name: inLanguage(name, ctx.language), left });
    }
    return quantity > 0 ? [{ itemId: id, name, priceCents, isPlate, quantity }] : [];
  });
  const totalCents = sum(lines.map(({ priceCents, quantity }) => priceCents * quantity));
  if (lines.length < wanted.size || (expectedCents ?? totalCents) !== totalCents)
    throw errors.FISH_FRY_MENU_CHANGED('lines');
  return { lines, totalCents, plates: sum(lines.map(({ isPlate, quantity }) => (isPlate ? quantity : 0))) };
}

type NewOrder = Partial<Order> & Basket & Pick<Order, 'dateId' | 'source' | 'status'>;

export async function insertOrder(tx: Context, order: NewOrder): Promise<Order> {
  const number = ((await tx.db.maximum(Order, 'number', { dateId: order.dateId })) ?? 0) + 1;
  const { id } = await tx.db.save(Order, { language: tx.language, createdAt: tx.now, ...order, number });
  return tx.db.findOneByOrFail(Order, { id });
}

/** The row as it stands after the change. */
export async function changeOrder({ db }: Context, order: Order, changes: Partial<Order>): Promise<Order> {
  await db.update(Order, { id: order.id }, changes);
  return { ...order, ...changes };
}
