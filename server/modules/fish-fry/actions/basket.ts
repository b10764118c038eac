import { insertOrder, linesOf } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { listOf, readFields, wholeNumber } from '#platform/input.ts';
import { sum } from '#platform/money/cents.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { FishFryLine, FishFryOrder } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import type { OfferedItem } from '../queries/offer.ts';

export const MOST_MENU_ITEMS = 30;

/** Quantities by item id. */
export type Wanted = Map<string, number>;

interface Basket extends Pick<FishFryOrder, 'plates' | 'totalCents' | 'scarceItems'> {
  lines: Pick<FishFryLine, 'itemId' | 'name' | 'unitCents' | 'isPlate' | 'quantity'>[];
}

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

export async function holdsExactly(ctx: Context, { id }: FishFryOrder, wanted: Wanted): Promise<boolean> {
  const lines = await linesOf(ctx, FishFryLine, [id]);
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
    return quantity > 0 ? [{ itemId: id, name, unitCents: priceCents, isPlate, quantity }] : [];
  });
  const totalCents = sum(lines.map(({ unitCents, quantity }) => unitCents * quantity));
  if (lines.length < wanted.size || (expectedCents ?? totalCents) !== totalCents)
    throw errors.FISH_FRY_MENU_CHANGED('lines');
  const plates = sum(lines.map(({ isPlate, quantity }) => (isPlate ? quantity : 0)));
  const stocked = sum(items.map(({ id, left }) => (left === null ? 0 : (wanted.get(id) ?? 0))));
  return { lines, totalCents, plates, scarceItems: Math.max(plates, stocked) };
}

export function insertBasket(
  tx: Context,
  { lines, ...sums }: Basket,
  details: Partial<FishFryOrder> & Pick<FishFryOrder, 'dateId' | 'source'>,
): Promise<FishFryOrder> {
  return insertOrder(tx, FishFryOrder, { ...sums, ...details }, lines, { dateId: details.dateId });
}
