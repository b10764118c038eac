import { Any, type SelectQueryBuilder } from 'typeorm';
import { loadImage, type Image } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import type { ListedPage } from '#platform/module.ts';
import { Product, ProductPicture, ProductVariant } from '../entities/product.ts';

type ProductSearch = PageRequest & { search?: string | null };

const NAMES = ["product.name->>'en'", "product.name->>'es'"];

function pageOf(query: SelectQueryBuilder<Product>, args: ProductSearch): Promise<Page<Product>> {
  return paginate(matchingWords(query, NAMES, args.search), args, { by: 'product.created_at', descending: true });
}

export function listPublishedProducts({ db, now }: Context, args: ProductSearch): Promise<Page<Product>> {
  return pageOf(db.createQueryBuilder(Product, 'product').where(publishedBy(now)), args);
}

export function listAllProducts({ db }: Context, args: ProductSearch): Promise<Page<Product>> {
  return pageOf(db.createQueryBuilder(Product, 'product'), args);
}

export async function findPublishedProduct({ db, now }: Context, id: string): Promise<Product | null> {
  return isId(id) ? db.findOneBy(Product, { id, ...publishedBy(now) }) : null;
}

export async function findProduct({ db }: Context, id: string): Promise<Product | null> {
  return isId(id) ? db.findOneBy(Product, { id }) : null;
}

export async function storePages({ db, now }: Context): Promise<ListedPage[]> {
  const products = await db.find(Product, { select: { id: true }, where: publishedBy(now) });
  return [{ path: '/store' }, ...products.map(({ id }) => ({ path: `/store/products/${id}` }))];
}

export const loadVariants = defineLoader(async ({ db }, ids) => {
  const variants = await db.find(ProductVariant, { where: { productId: Any(ids) }, order: { position: 'ASC' } });
  return ids.map((id) => variants.filter(({ productId }) => productId === id));
});

export const loadPictures = defineLoader(async (ctx, ids) => {
  const pictures = await ctx.db.find(ProductPicture, { where: { productId: Any(ids) }, order: { position: 'ASC' } });
  const images = await Promise.all(pictures.map(({ imageId }) => loadImage(ctx, imageId)));
  return ids.map((id) =>
    images.filter((image, at): image is Image => image !== null && pictures[at]?.productId === id),
  );
});
