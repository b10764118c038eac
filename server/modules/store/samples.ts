import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { storeImages } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { SampleSet } from '#platform/database/seeds.ts';
import { packageRoot } from '#platform/package-root.ts';
import { BLANK } from '#platform/text/translation.ts';
import { removeProducts } from './actions/products.ts';
import { Product, ProductPicture, ProductVariant } from './entities/product.ts';
import { SETTINGS_ID, StoreSettings } from './entities/store-settings.ts';

const FOLDER = join(packageRoot, 'assets/samples/products');
const SAMPLE = { isSample: true };

/** California's statewide rate. Most districts add to it. */
const STARTING_TAX_RATE = 7250;

type Listed = Pick<Product, 'name' | 'description'> & { files: string[]; variants: Partial<ProductVariant>[] };

export async function seedStore(tx: Context): Promise<void> {
  await tx.db.insert(StoreSettings, {
    id: SETTINGS_ID,
    taxRate: STARTING_TAX_RATE,
    shippingCents: 800,
    isShippingTaxed: false,
    allowsPayingAtPickup: true,
    pickupDays: 14,
    pickupInstructions: {
      en: 'Ask for your order at the welcome table, before or after any service.',
      es: 'Pida su pedido en la mesa de bienvenida, antes o después de cualquier servicio.',
    },
  });
  const listed = JSON.parse(await readFile(join(FOLDER, 'index.json'), 'utf8')) as Listed[];
  const read = listed
    .flatMap(({ files }) => files)
    .map(async (name) => ({ name, bytes: await readFile(join(FOLDER, name)) }));
  const images = await storeImages(tx, await Promise.all(read));
  for (const [index, { files, variants, ...details }] of listed.entries()) {
    const createdAt = new Date(tx.now.getTime() - (index + 1) * 60_000);
    const { id: productId } = await tx.db.save(Product, { ...details, ...SAMPLE, createdAt, publishAt: createdAt });
    await tx.db.insert(
      ProductVariant,
      variants.map((variant, position) => ({ name: BLANK, ...variant, productId, position })),
    );
    await tx.db.insert(
      ProductPicture,
      images.splice(0, files.length).map(({ id }, position) => ({ productId, position, imageId: id })),
    );
  }
}

export const sampleProducts: SampleSet = {
  label: { en: 'Store products', es: 'Productos de la tienda' },
  count: ({ db }) => db.countBy(Product, SAMPLE),
  async remove(tx) {
    const products = await tx.db.find(Product, { where: SAMPLE, lock: { mode: 'pessimistic_write' } });
    await removeProducts(
      tx,
      products.map(({ id }) => id),
    );
    return products.length;
  },
};
