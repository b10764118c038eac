import type { Module } from '#platform/module.ts';
import { storePurpose } from './actions/follow-payment.ts';
import { releaseHolds } from './actions/release-holds.ts';
import { Order, OrderLine } from './entities/order.ts';
import { Product, ProductPicture, ProductVariant } from './entities/product.ts';
import { StoreSettings } from './entities/store-settings.ts';
import { AdminOrderResolver } from './graphql/admin-orders.ts';
import { CartResolver, OrderResolver, OwnOrdersResolver } from './graphql/orders.ts';
import { AdminProductResolver, AdminProductVariantResolver, ProductResolver } from './graphql/products.ts';
import { StoreResolver } from './graphql/settings.ts';
import { orderPersonHandler, ordersOfAccount } from './person-handlers.ts';
import { storePages } from './queries/products.ts';
import { sampleProducts, seedStore } from './samples.ts';
import { translations } from './translations.ts';

export { countWaitingOrders } from './queries/orders.ts';

export const store: Module = {
  entities: [StoreSettings, Product, ProductPicture, ProductVariant, Order, OrderLine],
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
  jobs: [storePurpose, releaseHolds],
  personHandlers: [orderPersonHandler],
  accountData: ordersOfAccount,
  listedPages: storePages,
  seed: { name: 'store', run: seedStore },
  samples: [sampleProducts],
  translations,
};
