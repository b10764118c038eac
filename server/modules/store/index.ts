import type { Module } from '#platform/module.ts';
import { StoreLine, StoreOrder } from './entities/order.ts';
import { Product, ProductPicture, ProductVariant } from './entities/product.ts';
import { StoreSettings } from './entities/store-settings.ts';
import { AdminOrderResolver } from './graphql/admin-orders.ts';
import { CartResolver, OrderResolver, OwnOrdersResolver } from './graphql/orders.ts';
import { AdminProductResolver, AdminProductVariantResolver, ProductResolver } from './graphql/products.ts';
import { StoreResolver } from './graphql/settings.ts';
import { storeBuyers, storeOrders } from './order-kind.ts';
import { storePages } from './queries/products.ts';
import { sampleProducts, seedStore } from './samples.ts';
import { translations } from './translations.ts';

export { countWaitingOrders } from './queries/orders.ts';

export const store: Module = {
  entities: [StoreSettings, Product, ProductPicture, ProductVariant, StoreOrder, StoreLine],
  publicFiles: ['SELECT image_id FROM product_picture JOIN product ON product.id = product_id WHERE publish_at <= $1'],
  resolvers: [
    StoreResolver,
    ProductResolver,
    AdminProductResolver,
    AdminProductVariantResolver,
    CartResolver,
    OrderResolver,
    OwnOrdersResolver,
    AdminOrderResolver,
  ],
  orderKind: storeOrders,
  personHandlers: [storeBuyers.personHandler],
  accountData: storeBuyers.accountData,
  listedPages: storePages,
  seed: { name: 'store', run: seedStore },
  samples: [sampleProducts],
  translations,
};
