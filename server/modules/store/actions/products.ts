import { isDeepStrictEqual } from 'node:util';
import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import { Image, releaseImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { publishTime, saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { isId, line, listOf, paragraphs, readChanges, readFields, required, wholeNumber } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import {
  BLANK,
  optionalTranslation,
  revised,
  translation,
  type GivenTranslation,
  type Translation,
} from '#platform/text/translation.ts';
import { Product, ProductPicture, ProductVariant } from '../entities/product.ts';
import { storeErrors } from '../errors.ts';
import { lockVariants } from './stock.ts';

const MOST_VARIANTS = 40;
const MOST_PICTURES = 6;

interface GivenVariant {
  id: string | null;
  name: Translation;
  priceCents: number;
  stock: number | null | undefined;
  stockSeen: number | null | undefined;
}

interface GivenProduct {
  changes: Partial<Product>;
  variants?: GivenVariant[];
  pictureIds?: string[];
}

const count = (given?: number | null): number | null | undefined =>
  typeof given === 'number' ? wholeNumber(0, 100_000)(given) : given;

interface ProductVariantInput {
  id?: string | null;
  name?: GivenTranslation;
  priceCents?: number | null;
  stock?: number | null;
  stockSeen?: number | null;
}

function readVariants(given?: ProductVariantInput[] | null): GivenVariant[] {
  if (!given?.length) throw commonErrors.REQUIRED();
  const name = (given.length > 1 ? translation : optionalTranslation)(line(60));
  const readOne = (variant: ProductVariantInput): GivenVariant =>
    readFields(variant, {
      id: (id) => id ?? null,
      name,
      priceCents: amount(0, 1_000_000),
      stock: count,
      stockSeen: (seen) => seen,
    });
  return listOf(readOne, MOST_VARIANTS)(given);
}

interface ProductInput {
  name?: GivenTranslation;
  description?: GivenTranslation;
  isTaxable?: boolean | null;
  pictureIds?: string[] | null;
  variants?: ProductVariantInput[] | null;
  publishing?: GivenPublishing | null;
}

async function readProduct(ctx: Context, input: ProductInput): Promise<GivenProduct> {
  const { publishing, variants, pictureIds, ...changes } = readChanges(input, {
    name: translation(line(100)),
    description: optionalTranslation(paragraphs(2000)),
    isTaxable: required<boolean>,
    publishing: publishTime(ctx.now, (await churchDetails(ctx)).timeZone),
    variants: readVariants,
    pictureIds: listOf(line(40), MOST_PICTURES),
  });
  return { changes: publishing === undefined ? changes : { ...changes, publishAt: publishing }, variants, pictureIds };
}

/** Sales go on while a form is open, so a change of stock is applied as a difference from what the editor saw. */
function stockAfter(now: number | null, { stock, stockSeen }: GivenVariant): number | null {
  if (stock === undefined || stock === stockSeen) return now;
  if (stock === null || now === null || typeof stockSeen !== 'number') return stock;
  return Math.max(0, now + stock - stockSeen);
}

/** Returns whether anything changed. */
async function saveVariants(tx: Context, productId: string, given: GivenVariant[]): Promise<boolean> {
  const before = await lockVariants(tx, { productId });
  const left = new Map(before.map((variant) => [variant.id, variant]));
  const rows = given.map((variant, position) => {
    const { id, name, priceCents } = variant;
    if (!id) return { productId, position, name, priceCents, stock: variant.stock ?? null };
    const old = found(left.get(id), `variants.${position}.id`);
    left.delete(id);
    return { ...old, position, name: revised(old.name, name), priceCents, stock: stockAfter(old.stock, variant) };
  });
  const isChanged = !isDeepStrictEqual(
    rows,
    before.sort((a, b) => a.position - b.position).map((old) => ({ ...old })),
  );
  await tx.db.delete(ProductVariant, { id: Any([...left.keys()]) });
  await tx.db.save(ProductVariant, rows);
  return isChanged;
}

/** Returns whether anything changed. */
async function savePictures(tx: Context, productId: string, imageIds: string[]): Promise<boolean> {
  const stored = await tx.db.countBy(Image, { id: Any(imageIds.filter(isId)) });
  if (stored < new Set(imageIds).size) throw storeErrors.PRODUCT_PICTURE_EXPIRED('pictureIds');
  const before = await tx.db.find(ProductPicture, { where: { productId }, order: { position: 'ASC' } });
  await tx.db.delete(ProductPicture, { productId });
  await tx.db.insert(
    ProductPicture,
    imageIds.map((imageId, position) => ({ productId, position, imageId })),
  );
  for (const { imageId } of before) if (!imageIds.includes(imageId)) await releaseImage(tx, imageId);
  return before.map(({ imageId }) => imageId).join() !== imageIds.join();
}

async function saveParts(tx: Context, product: Product, { variants, pictureIds }: GivenProduct): Promise<Product> {
  const hasNewVariants = variants && (await saveVariants(tx, product.id, variants));
  const hasNewPictures = pictureIds && (await savePictures(tx, product.id, pictureIds));
  await audit(tx, product.name);
  return product.isSample && (hasNewVariants || hasNewPictures)
    ? tx.db.save(Product, { ...product, isSample: false })
    : product;
}

export async function createProduct(ctx: Context, input: ProductInput): Promise<Product> {
  const given = await readProduct(ctx, { ...input, name: input.name ?? null, variants: input.variants ?? null });
  return inTransaction(ctx, async (tx) => {
    const product = await tx.db.save(Product, {
      description: BLANK,
      publishAt: tx.now,
      createdAt: tx.now,
      ...given.changes,
    });
    return saveParts(tx, product, given);
  });
}

export async function updateProduct(
  ctx: Context,
  id: string,
  input: ProductInput,
  version?: number | null,
): Promise<Product> {
  const given = await readProduct(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const { after } = await saveContent(tx, Product, { id, version, changes: given.changes });
    return saveParts(tx, after, given);
  });
}

/** Orders keep their own copy of each name and price, so they outlive the product. */
export async function removeProducts(tx: Context, ids: string[]): Promise<void> {
  await lockVariants(tx, { productId: Any(ids) });
  const pictures = await tx.db.findBy(ProductPicture, { productId: Any(ids) });
  await tx.db.delete(Product, { id: Any(ids) });
  for (const { imageId } of pictures) await releaseImage(tx, imageId);
}

export function deleteProduct(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const product = found(await tx.db.findOne(Product, { where: { id }, lock: { mode: 'pessimistic_write' } }));
    await removeProducts(tx, [id]);
    await audit(tx, product.name);
  });
}
