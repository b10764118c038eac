import { replacing, rewordWith, translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
import { updateProduct } from './actions/products.ts';
import { updateSettings } from './actions/settings.ts';
import { Product, ProductVariant } from './entities/product.ts';
import { StoreSettings } from './entities/store-settings.ts';

const scope = 'admin:store';
const NAME = { en: 'Name', es: 'Nombre' };
const STORE = { en: 'Store', es: 'Tienda' };

export const translations: TranslatedTable[] = [
  translatedTable(Product, {
    scope,
    kind: { en: 'Product', es: 'Producto' },
    columns: { name: NAME, description: { en: 'Description', es: 'Descripción' } },
    name: ({ name }) => name,
    adminPath: ({ id }) => `/admin/store/products?edit=${id}`,
    reword: rewordWith(updateProduct),
  }),
  translatedTable(ProductVariant, {
    scope,
    kind: { en: 'Product option', es: 'Opción de producto' },
    columns: { name: NAME },
    name: ({ name }) => name,
    adminPath: ({ productId }) => `/admin/store/products?edit=${productId}`,
    async reword(tx, variant, changes) {
      const { productId } = variant;
      const { version } = await tx.db.findOneByOrFail(Product, { id: productId });
      const all = await tx.db.find(ProductVariant, { where: { productId }, order: { position: 'ASC' } });
      const variants = replacing(all, variant, changes).map(({ id, name, priceCents }) => ({ id, name, priceCents }));
      await updateProduct(tx, productId, { variants }, version);
    },
  }),
  translatedTable(StoreSettings, {
    scope,
    kind: STORE,
    columns: { pickupInstructions: { en: 'Where and when to pick up', es: 'Dónde y cuándo recoger' } },
    name: () => STORE,
    adminPath: () => '/admin/store/settings',
    reword: (tx, { version }, changes) => updateSettings(tx, changes, version),
  }),
];
