import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useAdminOrderQuery, type StaffOrderFragment } from '#generated/admin-orders.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { formatDollars, formatPhone, useFormat } from '#shared/format.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { useCounterTexts } from '#shared/checkout/counter/texts.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { Address, OrderBadges, OrderReceipt } from '../components/order-parts.tsx';
import { OrderActions } from './order-actions.tsx';
import { useStoreAdminTexts } from './texts.ts';

function Buyer({ order }: { order: StaffOrderFragment }): ReactNode {
  const t = useStoreAdminTexts();
  const { firstName, lastName, email, phone, address, message, tracking } = order;
  return (
    <Card title={t('order.buyer')}>
      <div className="grid grid-cols-1 justify-items-start">
        <p className="font-semibold">{`${firstName} ${lastName}`.trim() || t('orders.nameless')}</p>
        {address && <Address address={address} />}
        {tracking && <p className="text-soft">{`${t('order.tracking')}: ${tracking}`}</p>}
        {email && (
          <a className="link tap" href={`mailto:${email}`}>
            {email}
          </a>
        )}
        {phone && (
          <a className="link tap" href={`tel:${phone}`}>
            {formatPhone(phone)}
          </a>
        )}
        {message && <blockquote className="border-clay mt-2 border-l-2 pl-4 whitespace-pre-line">{message}</blockquote>}
      </div>
    </Card>
  );
}

function History({ order: { steps, tender, cancelReason, paysOnline } }: { order: StaffOrderFragment }): ReactNode {
  const t = useStoreAdminTexts();
  const format = useFormat();
  const counter = useCounterTexts();
  const way = tender ? counter(`tender.${tender}`) : paysOnline && counter('tender.online');
  const details = { paid: way, cancelled: cancelReason && t(`reason.${cancelReason}`) } as Record<
    string,
    string | false | null
  >;
  return (
    <Card title={t('order.history')}>
      <ol className="grid gap-3">
        {steps.map(({ at, kind, cents, by }, index) => (
          <li key={index} className="leading-snug">
            <p className="font-semibold">
              {[
                t(`step.${(cents ?? 0) < 0 ? 'refundReturned' : kind}`),
                cents && formatDollars(Math.abs(cents)),
                details[kind],
              ]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <p className="text-soft text-sm">{[format.instant(at), by].filter(Boolean).join(' · ')}</p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Sheet({ order }: { order: StaffOrderFragment }): ReactNode {
  const t = useStoreAdminTexts();
  const format = useFormat();
  return (
    <AdminPage
      title={t('order.title', { number: order.number })}
      description={`${t(`delivery.${order.delivery}`)} · ${format.instant(order.createdAt)}`}
      actions={<OrderActions order={order} />}
    >
      <div role="status">
        <OrderBadges order={order} />
      </div>
      {order.heldUntil && <Notice>{t('order.heldUntil', { when: format.instant(order.heldUntil) })}</Notice>}
      {order.payment === 'processing' && order.status !== 'cancelled' && <Notice>{t('order.processing')}</Notice>}
      {order.payment === 'disputed' && <Notice tone="error">{t('order.disputed')}</Notice>}
      {order.hasRefundFailed && order.refundableCents > 0 && (
        <Notice tone="error">{t('order.refundFailedText')}</Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[1.3fr_1fr]">
        <Card title={t('orders.items')}>
          <OrderReceipt order={order} />
        </Card>
        <div className="grid grid-cols-1 gap-5">
          <Buyer order={order} />
          {order.steps.length > 0 && <History order={order} />}
        </div>
      </div>
    </AdminPage>
  );
}

export default function OrderSheetPage(): ReactNode {
  const t = useStoreAdminTexts();
  const { id = '' } = useParams();
  const query = useAdminOrderQuery({ variables: { id } });
  useWatchPayment(query[0].data?.adminOrder?.payment === 'refunding' ? 'open' : null, query[1]);
  return (
    <Loaded query={query}>
      {({ adminOrder }) =>
        adminOrder ? (
          <Sheet order={adminOrder} />
        ) : (
          <AdminPage title={t('orders.order')} description={t('orders.description')}>
            <EmptyState icon={PackageSearch} title={t('order.missing')} />
          </AdminPage>
        )
      }
    </Loaded>
  );
}
