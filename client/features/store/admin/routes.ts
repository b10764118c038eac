import { ShoppingBag } from 'lucide-react';
import type { AdminRoute } from '#shared/routing/routes.ts';
import { NewOrders } from './new-orders.tsx';

const scope = 'admin:store';

function tab(name: string, order: number, label: AdminRoute['label'], load: AdminRoute['load']): AdminRoute {
  return { path: `store/${name}`, scope, label, tab: label, order, load };
}

export const routes: AdminRoute[] = [
  {
    path: 'store',
    scope,
    label: { en: 'Store', es: 'Tienda' },
    tab: { en: 'Orders', es: 'Pedidos' },
    menu: { group: 'ministry', icon: ShoppingBag, Badge: NewOrders },
    order: 50,
    load: () => import('./OrdersPage.tsx'),
  },
  { path: 'store/orders/:id', scope, label: { en: 'Order', es: 'Pedido' }, load: () => import('./OrderSheetPage.tsx') },
  {
    ...tab('counter', 51, { en: 'Counter sale', es: 'Venta en persona' }, () => import('./CounterSalePage.tsx')),
    isForChanges: true,
  },
  tab('products', 52, { en: 'Products', es: 'Productos' }, () => import('./ProductsPage.tsx')),
  tab('sales', 53, { en: 'Sales', es: 'Ventas' }, () => import('./StoreSalesPage.tsx')),
  tab('settings', 54, { en: 'Tax and shipping', es: 'Impuesto y envío' }, () => import('./StoreSettingsPage.tsx')),
];
