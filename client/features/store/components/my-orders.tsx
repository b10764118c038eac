import { ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnOrdersQuery, type OwnOrdersQuery } from '#generated/store-orders.ts';
import { formatDollars, useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useStoreTexts } from '../texts.ts';
import { OrderBadges } from './order-parts.tsx';

export function OrderList({ orders }: { orders: OwnOrdersQuery['viewer']['orders']['nodes'] }): ReactNode {
  const t = useStoreTexts();
  const format = useFormat();
  if (orders.length === 0)
    return (
      <EmptyState icon={ShoppingBag} title={t('history.empty')} description={t('history.emptyText')}>
        <ButtonLink to="/store">{t('browse')}</ButtonLink>
      </EmptyState>
    );
  return (
    <ul className="divide-line divide-y">
      {orders.map((order) => (
        <li key={order.id} className="py-3 first:pt-0">
          <div className="flex flex-wrap items-center justify-between gap-x-4">
            <Link to={`/store/order#token=${order.token}`} className="link tap">
              {t('order.number', { number: order.number })}
            </Link>
            <span className="font-semibold tabular-nums">{formatDollars(order.totalCents)}</span>
          </div>
          <p>{order.lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ')}</p>
          <p className="text-soft mb-1.5 text-base">{format.instant(order.createdAt)}</p>
          <OrderBadges order={order} />
        </li>
      ))}
    </ul>
  );
}

/** For a signed-in member. */
export function MyOrders(): ReactNode {
  const t = useStoreTexts();
  return (
    <Card title={t('history.title')}>
      <Loaded query={useOwnOrdersQuery({ variables: { first: 3 } })}>
        {({ viewer: { orders } }) => (
          <>
            {orders.nodes.length > 0 ? (
              <OrderList orders={orders.nodes} />
            ) : (
              <>
                <p className="text-soft">{t('history.emptyText')}</p>
                <Link to="/store" className="link tap">
                  {t('browse')}
                </Link>
              </>
            )}
            {orders.pageInfo.hasNextPage && (
              <Link to="/store/orders" className="link tap">
                {t('history.all')}
              </Link>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
