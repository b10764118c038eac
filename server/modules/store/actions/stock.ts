import { Any, type FindOptionsWhere } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { ProductVariant } from '../entities/product.ts';

export interface Units {
  /** Null for a product that has since been deleted. */
  variantId: string | null;
  quantity: number;
}

/** Always in the order of their ids, so that two carts with the same items cannot deadlock. */
export function lockVariants({ db }: Context, where: FindOptionsWhere<ProductVariant>): Promise<ProductVariant[]> {
  return db.find(ProductVariant, { where, order: { id: 'ASC' }, lock: { mode: 'for_no_key_update' } });
}

/** Moves all of the units or, when one is short, none. */
async function move(tx: Context, units: Units[], sign: 1 | -1): Promise<boolean> {
  const variants = await lockVariants(tx, { id: Any(units.flatMap(({ variantId }) => variantId ?? [])) });
  const counts = variants.flatMap(({ id, stock }) => {
    const quantity = units.find(({ variantId }) => variantId === id)?.quantity ?? 0;
    return stock === null ? [] : { id, stock: stock + sign * quantity };
  });
  if (counts.some(({ stock }) => stock < 0)) return false;
  for (const { id, stock } of counts) await tx.db.update(ProductVariant, { id }, { stock });
  if (counts.length > 0) await invalidatePublicCache(tx);
  return true;
}

export const takeStock = (tx: Context, units: Units[]): Promise<boolean> => move(tx, units, -1);

export async function returnStock(tx: Context, units: Units[]): Promise<void> {
  await move(tx, units, 1);
}
