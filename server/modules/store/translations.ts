import { translatedTable, type TranslatedTable } from '#platform/text/translated-table.ts';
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
  }),
  translatedTable(ProductVariant, {
    scope,
    kind: { en: 'Product option', es: 'Opción de producto' },
    columns: { name: NAME },
    name: ({ name }) => name,
    adminPath: ({ productId }) => `/admin/store/products?edit=${productId}`,
  }),
  translatedTable(StoreSettings, {
    scope,
    kind: STORE,
    columns: { pickupInstructions: { en: 'Where and when to pick up', es: 'Dónde y cuándo recoger' } },
    name: () => STORE,
    adminPath: () => '/admin/store/settings',
  }),
];
