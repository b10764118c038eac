import type { ReactNode } from 'react';
import type { BuyersOrderFragment as Order } from '#generated/store-orders.ts';
import { formatDollars } from '#shared/format.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useStoreTexts } from '../texts.ts';

type Totals = Pick<Order, 'subtotalCents' | 'shippingCents' | 'taxPercent' | 'taxCents' | 'totalCents' | 'delivery'>;

function Row({ label, cents, className = '' }: { label: string; cents: number; className?: string }): ReactNode {
  return (
    <div className={`flex flex-wrap justify-between gap-x-4 ${className}`}>
      <dt>{label}</dt>
      <dd className="ml-auto tabular-nums">{formatDollars(cents)}</dd>
    </div>
  );
}

export function OrderTotals({ totals }: { totals: Totals & { refundedCents?: number } }): ReactNode {
  const t = useStoreTexts();
  return (
    <dl className="grid gap-1">
      <Row label={t('totals.items')} cents={totals.subtotalCents} />
      {totals.delivery === 'shipping' && <Row label={t('totals.shipping')} cents={totals.shippingCents} />}
      <Row label={t('totals.tax', { percent: totals.taxPercent })} cents={totals.taxCents} />
      <Row
        label={t('totals.total')}
        cents={totals.totalCents}
        className="border-line font-display mt-2 border-t pt-3 text-2xl"
      />
      {Boolean(totals.refundedCents) && <Row label={t('totals.refunded')} cents={-(totals.refundedCents ?? 0)} />}
    </dl>
  );
}

export function OrderReceipt({ order }: { order: Totals & Pick<Order, 'lines' | 'refundedCents'> }): ReactNode {
  const t = useStoreTexts();
  return (
    <>
      <ul className="border-line mb-3 grid gap-2 border-b pb-3">
        {order.lines.map(({ id, name, quantity, unitCents, restocked }) => (
          <li key={id} className="flex flex-wrap justify-between gap-x-4">
            <span className="min-w-0 flex-[1_1_8rem] font-semibold">
              {`${quantity} × ${name}`} {restocked > 0 && <Badge>{t('order.returned', { count: restocked })}</Badge>}
            </span>
            <span className="ml-auto tabular-nums">{formatDollars(quantity * unitCents)}</span>
          </li>
        ))}
      </ul>
      <OrderTotals totals={order} />
    </>
  );
}

export function stageOf({ status, delivery }: Pick<Order, 'status' | 'delivery'>): Order['status'] | 'shipped' {
  return status === 'completed' && delivery === 'shipping' ? 'shipped' : status;
}

export function OrderBadges({ order }: { order: Pick<Order, 'status' | 'delivery' | 'payment'> }): ReactNode {
  const t = useStoreTexts();
  const { status, payment } = order;
  const isLive = status === 'open' || status === 'ready';
  const moneyTone = payment === 'disputed' ? 'error' : payment === 'paid' ? 'success' : 'info';
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={status === 'cancelled' ? 'error' : status === 'ready' ? 'success' : 'info'}>
        {t(`status.${stageOf(order)}`)}
      </Badge>
      {(isLive || payment !== 'unpaid') && <Badge tone={moneyTone}>{t(`payment.${payment}`)}</Badge>}
    </span>
  );
}

export function Address({ address }: { address: NonNullable<Order['address']> }): ReactNode {
  return (
    <p>
      {address.street}
      <br />
      {`${address.city}, ${address.region} ${address.postalCode}`}
    </p>
  );
}
