import type { OfferFragment } from '#generated/fish-fry.ts';

export type Item = OfferFragment['items'][number];

/** By item id. */
export type Quantities = Record<string, number>;

export interface Basket {
  /** Spread it into an order's input. */
  order: { lines: { itemId: string; quantity: number }[]; expectedCents: number };
  plates: number;
}

/** Only for showing a total: the server prices the order, and refuses it if the two differ. */
export function basketOf(items: Item[], quantities: Quantities): Basket {
  const chosen = items
    .map((item) => ({ ...item, quantity: quantities[item.id] ?? 0 }))
    .filter(({ quantity }) => quantity > 0);
  return {
    order: {
      lines: chosen.map(({ id, quantity }) => ({ itemId: id, quantity })),
      expectedCents: chosen.reduce((total, { priceCents, quantity }) => total + priceCents * quantity, 0),
    },
    plates: chosen.reduce((total, { isPlate, quantity }) => total + (isPlate ? quantity : 0), 0),
  };
}
