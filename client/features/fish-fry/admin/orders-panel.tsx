import { Plus, ReceiptText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useAdminFishFryOrdersQuery,
  useFishFryExportMutation,
  type WholeFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { ExportButtons } from '#shared/admin/export-buttons.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table } from '#shared/admin/table.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { MoneyBadge } from '../placed/order-parts.tsx';
import { usePlacedTexts } from '../placed/texts.ts';
import { useFishFryTexts } from '../texts.ts';
import { NewOrderDialog, OrderDialog } from './order-dialogs.tsx';
import { useFishFryAdminTexts } from './texts.ts';

const NO_ORDERS = {
  nodes: [],
  totalCount: 0,
  pageInfo: { hasNextPage: false, hasPreviousPage: false, startCursor: null, endCursor: null },
};

export function OrdersPanel({ fry }: { fry: WholeFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const site = useFishFryTexts();
  const placed = usePlacedTexts();
  const format = useFormat();
  const query = useAdminFishFryOrdersQuery({ variables: { id: fry.id, ...useListParams().page } });
  const [, exportOrders] = useFishFryExportMutation();
  const [openId, open] = useOpenItem();
  const [isAdding, setAdding] = useState(false);
  const openRow = query[0].data?.adminFishFry?.orders.nodes.find(({ id }) => id === openId);
  useWatchPayment(openRow?.order.money === 'refunding' ? 'open' : null, query[1]);
  return (
    <div className="grid grid-cols-1 gap-4">
      <ListToolbar>
        {fry.offer.items.length > 0 && !fry.date.isCancelled && (
          <Button isSmall onClick={() => setAdding(true)}>
            <Plus className="size-5" />
            {t('orders.add')}
          </Button>
        )}
        <ExportButtons send={(fileFormat) => exportOrders({ id: fry.id, format: fileFormat }, { refetch: false })} />
      </ListToolbar>
      <PagedList
        query={query}
        connection={({ adminFishFry }) => adminFishFry?.orders ?? NO_ORDERS}
        empty={{ icon: ReceiptText, title: t('orders.emptyTitle'), description: t('orders.emptyDescription') }}
      >
        {(rows) => (
          <Table
            rows={rows}
            columns={[
              {
                title: t('orders.order'),
                cell: ({ id, order }) => (
                  <button type="button" aria-haspopup="dialog" className="link tap text-left" onClick={() => open(id)}>
                    #{order.number} {order.source === 'walkUp' ? placed('walkUp') : order.name}
                  </button>
                ),
              },
              {
                title: t('orders.items'),
                cell: ({ order }) => order.lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
              },
              {
                title: t('orders.pickup'),
                cell: ({ order: { status, pickedUpAt, pickupTime } }) => {
                  if (status !== 'confirmed') return t(`status.${status}`);
                  return pickedUpAt || !pickupTime ? (
                    t(pickedUpAt ? 'status.pickedUp' : 'status.confirmed')
                  ) : (
                    <span className="whitespace-nowrap">{format.clockTime(pickupTime)}</span>
                  );
                },
              },
              { title: site('total'), cell: ({ order }) => formatDollars(order.totalCents) },
              { title: t('orders.payment'), cell: ({ order }) => <MoneyBadge order={order} /> },
            ]}
          />
        )}
      </PagedList>
      {isAdding && <NewOrderDialog fry={fry} onClose={() => setAdding(false)} />}
      {openRow && <OrderDialog row={openRow} onClose={() => open(null)} />}
    </div>
  );
}
