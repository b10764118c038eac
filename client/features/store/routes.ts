import type { PublicRoute } from '#shared/routing/routes.ts';

export const routes: PublicRoute[] = [
  { path: '/store', load: () => import('./pages/StorePage.tsx') },
  {
    path: '/store/products/:id',
    crumb: { en: 'Product', es: 'Producto' },
    load: () => import('./pages/ProductPage.tsx'),
  },
  { path: '/store/cart', crumb: { en: 'Cart', es: 'Carrito' }, load: () => import('./pages/CartPage.tsx') },
  {
    path: '/store/order',
    crumb: { en: 'Your order', es: 'Su pedido' },
    load: () => import('./pages/StoreOrderPage.tsx'),
  },
  {
    path: '/store/orders',
    crumb: { en: 'My orders', es: 'Mis pedidos' },
    isForMembers: true,
    load: () => import('./pages/OrderHistoryPage.tsx'),
  },
];
