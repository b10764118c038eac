import { PackageCheck, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminOrdersQuery, type AdminOrdersQuery } from '#generated/admin-orders.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { usePolling } from '#shared/api/use-polling.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { OrderBadges } from '../components/order-parts.tsx';
import { useStoreAdminTexts } from './texts.ts';

const VIEWS = ['waiting', 'unpaid', 'completed', 'cancelled', 'unfinished', 'all'] as const;

export default function OrdersPage(): ReactNode {
  const t = useStoreAdminTexts();
  const format = useFormat();
  const { page, choice } = useListParams();
  const view = choice('view', VIEWS) ?? 'waiting';
  const query = useAdminOrdersQuery({ variables: { ...page, view } });
  usePolling(query[1], 60);
  const columns: Column<AdminOrdersQuery['adminOrders']['nodes'][number]>[] = [
    {
      title: t('orders.order'),
      cell: ({ id, number, firstName, lastName, createdAt }) => (
        <>
          <Link to={`/admin/store/orders/${id}`} className="link tap">
            {`#${number} · ${`${firstName} ${lastName}`.trim() || t('orders.nameless')}`}
          </Link>
          <p className="text-soft text-sm">{format.instant(createdAt)}</p>
        </>
      ),
    },
    {
      title: t('orders.items'),
      cell: ({ lines }) => lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
    },
    { title: t('orders.delivery'), cell: ({ delivery }) => t(`delivery.${delivery}`) },
    {
      title: t('orders.total'),
      cell: ({ totalCents }) => <span className="whitespace-nowrap tabular-nums">{formatDollars(totalCents)}</span>,
    },
    {
      title: t('orders.status'),
      cell: (order) => (
        <>
          <OrderBadges order={order} /> {order.hasRefundFailed && <Badge tone="error">{t('order.refundFailed')}</Badge>}
        </>
      ),
    },
  ];
  const newSale = (
    <ForChanges>
      <ButtonLink isSmall variant="primary" to="/admin/store/counter">
        <Plus className="size-5" /> {t('orders.newSale')}
      </ButtonLink>
    </ForChanges>
  );
  return (
    <AdminPage title={t('orders.title')} description={t('orders.description')} actions={newSale}>
      <ListToolbar>
        <ListSelect
          param="view"
          label={t('orders.show')}
          choices={VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
        />
      </ListToolbar>
      <PagedList
        query={query}
        connection={({ adminOrders }) => adminOrders}
        empty={{ icon: PackageCheck, title: t('orders.empty'), description: t('orders.emptyText') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </AdminPage>
  );
}
