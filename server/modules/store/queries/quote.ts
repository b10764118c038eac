import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { isId, line, listOf, readFields, wholeNumber } from '#platform/input.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { OrderDelivery } from '../entities/order.ts';
import { Product, ProductVariant } from '../entities/product.ts';
import { price, type Totals } from '../pricing.ts';
import { storeSettings } from './settings.ts';

const MOST_LINES = 50;
const MOST_OF_ONE = 99;

export interface CartItem {
  variantId: string;
  quantity: number;
}

interface QuotedLine extends CartItem {
  productId: string;
  name: Bilingual;
  unitCents: number;
  stock: number | null;
  taxCents: number;
}

export interface Quote extends Totals {
  lines: QuotedLine[];
  goneIds: string[];
  taxRate: number;
}

/** A variant that is listed twice is counted together. */
export function cartItems(given: readonly CartItem[]): CartItem[] {
  const quantity = wholeNumber(1, MOST_OF_ONE);
  const counts = new Map<string, number>();
  for (const item of listOf(
    (each: CartItem) => readFields(each, { variantId: line(40), quantity }),
    MOST_LINES,
  )(given)) {
    const id = item.variantId.toLowerCase();
    counts.set(id, quantity((counts.get(id) ?? 0) + item.quantity));
  }
  return [...counts].map(([variantId, count]) => ({ variantId, quantity: count }));
}

export const variantsIn = (items: CartItem[]): { id: ReturnType<typeof Any<string>> } => ({
  id: Any(items.map(({ variantId }) => variantId).filter(isId)),
});

function fullName(product: Product, variant: ProductVariant): Bilingual {
  const inOne = (language: Language): string =>
    [product.name, variant.name]
      .map((name) => inLanguage(name, language))
      .filter(Boolean)
      .join(' · ');
  return { en: inOne('en'), es: inOne('es') };
}

/** The one place where a cart gets its prices. A caller's own figures are never used. */
export async function quote(ctx: Context, items: CartItem[], delivery: OrderDelivery): Promise<Quote> {
  const { taxRate, shippingCents, isShippingTaxed } = await storeSettings(ctx);
  const variants = await ctx.db.findBy(ProductVariant, variantsIn(items));
  const products = await ctx.db.findBy(Product, {
    id: Any(variants.map((each) => each.productId)),
    ...publishedBy(ctx.now),
  });
  const sold = items.flatMap((item) => {
    const variant = variants.find(({ id }) => id === item.variantId);
    const product = products.find(({ id }) => id === variant?.productId);
    if (!variant || !product) return [];
    const { productId, priceCents: unitCents, stock } = variant;
    return { ...item, productId, unitCents, stock, name: fullName(product, variant), isTaxable: product.isTaxable };
  });
  const { itemTaxes, ...totals } = price(
    sold.map(({ unitCents, quantity, isTaxable }) => ({ cents: unitCents * quantity, isTaxable })),
    { cents: delivery === 'shipping' && sold.length > 0 ? (shippingCents ?? 0) : 0, isTaxable: isShippingTaxed },
    taxRate,
  );
  return {
    ...totals,
    taxRate,
    lines: sold.map((each, index) => ({ ...each, taxCents: itemTaxes[index] ?? 0 })),
    goneIds: items.map(({ variantId }) => variantId).filter((id) => !sold.some(({ variantId }) => variantId === id)),
  };
}

export function quoteCart(ctx: Context, items: CartItem[], delivery: OrderDelivery): Promise<Quote> {
  return quote(ctx, readFields({ items }, { items: cartItems }).items, delivery);
}
