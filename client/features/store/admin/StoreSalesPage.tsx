import { Receipt } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStoreSalesQuery, type StoreSalesQuery } from '#generated/admin-orders.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useCounterTexts } from '#shared/checkout/counter/texts.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, wallClock } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useStoreAdminTexts } from './texts.ts';

const AMOUNTS = ['subtotalCents', 'shippingCents', 'taxCents', 'totalCents', 'refundedCents'] as const;

type Sales = StoreSalesQuery['storeSales'];
type Row = { id: string; label: string; sales: Sales };

function SalesTable({ sales }: { sales: Sales }): ReactNode {
  const t = useStoreAdminTexts();
  const counter = useCounterTexts();
  const rows: Row[] = sales.map((each) => ({
    id: each.tender ?? 'online',
    label: counter(`tender.${each.tender ?? 'online'}`),
    sales: [each],
  }));
  const sumOf = (row: Row, name: (typeof AMOUNTS)[number] | 'orders'): number =>
    row.sales.reduce((total, each) => total + each[name], 0);
  const shown = ({ id }: Row, text: string | number): ReactNode => (
    <span className={`tabular-nums ${id === 'all' ? 'font-bold' : ''}`}>{text}</span>
  );
  const columns: Column<Row>[] = [
    { title: counter('paidWith'), cell: ({ label }) => <span className="font-semibold">{label}</span> },
    { title: t('orders.title'), cell: (row) => shown(row, sumOf(row, 'orders')) },
    ...AMOUNTS.map((name) => ({
      title: t(`sales.${name}`),
      cell: (row: Row) => shown(row, formatDollars(sumOf(row, name))),
    })),
  ];
  return <Table rows={[...rows, { id: 'all', label: t('sales.all'), sales }]} columns={columns} />;
}

export default function StoreSalesPage(): ReactNode {
  const t = useStoreAdminTexts();
  const { timeZone } = useChurch();
  const [to, setTo] = useState(() => wallClock(Date.now(), timeZone).slice(0, 10));
  const [from, setFrom] = useState(`${to.slice(0, 4)}-01-01`);
  // A year that is still being typed, such as 0002, asks nothing.
  const query = useStoreSalesQuery({
    variables: { from, to },
    pause: ![from, to].every((day) => /^[12]\d{3}-/.test(day)),
  });
  return (
    <AdminPage title={t('sales.title')} description={t('sales.description')}>
      <div className="grid max-w-lg grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField type="date" name="from" label={t('sales.from')} value={from} onChange={setFrom} problems={[]} />
        <TextField type="date" name="to" label={t('sales.to')} value={to} onChange={setTo} problems={[]} />
      </div>
      <Loaded query={query}>
        {({ storeSales }) =>
          storeSales.length > 0 ? (
            <SalesTable sales={storeSales} />
          ) : (
            <EmptyState icon={Receipt} title={t('sales.empty')} />
          )
        }
      </Loaded>
    </AdminPage>
  );
}
