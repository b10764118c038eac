import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useOrderWithdrawMutation, type BuyersOrderFragment as Order } from '#generated/store-orders.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, formatPhone, useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState, Loaded } from '#shared/ui/states.tsx';
import { useStoreTexts } from '../texts.ts';
import { useOrder } from '../use-order.ts';
import { Address, OrderBadges, OrderReceipt, stageOf } from './order-parts.tsx';
import { UnpaidCheckout } from './unpaid-checkout.tsx';

function WhatIsNext({ order, howToPickUp }: { order: Order; howToPickUp: string }): ReactNode {
  const t = useStoreTexts();
  const format = useFormat();
  const { status, payment, heldUntil, address, tracking } = order;
  if (status === 'checkout') return <UnpaidCheckout token={order.token} />;
  if (status === 'abandoned') return <p>{t('order.abandoned')}</p>;
  const owed = <Notice>{t('order.refundOwed')}</Notice>;
  if (order.cancelReason === 'refunded' && order.refundedCents < order.totalCents) return owed;
  if (status === 'cancelled') {
    return order.hasRefundFailed ? owed : <p>{t(`cancelled.${order.cancelReason ?? 'staff'}`)}</p>;
  }
  return (
    <>
      {order.hasRefundFailed && owed}
      {status === 'open' && <p>{t(address ? 'order.willShip' : 'order.willTell')}</p>}
      {payment === 'processing' && <Notice>{t('order.processing')}</Notice>}
      {heldUntil && (
        <Notice>
          <p className="font-semibold">{t('order.due', { total: formatDollars(order.totalCents) })}</p>
          <p>{t('order.heldUntil', { when: format.instant(heldUntil) })}</p>
        </Notice>
      )}
      {address && (
        <div>
          <h3 className="eyebrow mb-1 font-sans">{t('order.shipsTo')}</h3>
          <Address address={address} />
          {tracking && <p className="mt-2">{t('order.tracking', { tracking })}</p>}
        </div>
      )}
      {!address && status !== 'completed' && howToPickUp && (
        <div>
          <h3 className="eyebrow mb-1 font-sans">{t('terms.pickup')}</h3>
          <p className="whitespace-pre-line">{howToPickUp}</p>
        </div>
      )}
    </>
  );
}

function Actions({ order: { status, canWithdraw, token, number } }: { order: Order }): ReactNode {
  const t = useStoreTexts();
  const act = useAction();
  const [, withdraw] = useOrderWithdrawMutation();
  if (status === 'checkout') return null;
  return (
    <div className="flex flex-wrap gap-3">
      {status === 'abandoned' ? (
        <ButtonLink variant="primary" to="/store/cart">
          {t('order.backToCart')}
        </ButtonLink>
      ) : (
        <ButtonLink to="/store">{t('browse')}</ButtonLink>
      )}
      {canWithdraw && (
        <ConfirmButton
          variant="quiet"
          title={t('order.cancelTitle', { number })}
          consequence={t('order.cancelConsequence')}
          confirmLabel={t('order.cancel')}
          isCancellation
          onConfirm={() => act(withdraw({ token }))}
        >
          {t('order.cancel')}
        </ConfirmButton>
      )}
    </div>
  );
}

function NoSuchOrder(): ReactNode {
  const t = useStoreTexts();
  return (
    <EmptyState icon={PackageSearch} title={t('order.missing')} description={t('order.missingText')}>
      <ButtonLink to="/store/orders">{t('history.title')}</ButtonLink>
    </EmptyState>
  );
}

export function OrderView({ token }: { token: string }): ReactNode {
  const t = useStoreTexts();
  const format = useFormat();
  const { phone } = useChurch();
  return (
    <Loaded query={useOrder(token)}>
      {({ order, store }) =>
        order ? (
          <div className="grid grid-cols-1 items-start gap-x-16 gap-y-10 lg:grid-cols-[1.2fr_1fr]">
            <div className="grid grid-cols-1 gap-5">
              <div role="status">
                <h2 className="text-title mb-3">{t(`headline.${stageOf(order)}`)}</h2>
                <OrderBadges order={order} />
              </div>
              <WhatIsNext order={order} howToPickUp={store.howToPickUp} />
              <Actions order={order} />
              <p className="border-line text-soft mt-3 border-t pt-4">
                {t('order.questions')}{' '}
                <a href={`tel:${phone}`} className="link tap">
                  {formatPhone(phone)}
                </a>
              </p>
            </div>
            <section className="card rounded-3xl max-sm:-mx-2">
              <h2 className="text-2xl">{t('order.number', { number: order.number })}</h2>
              <p className="text-soft mb-5 text-base">{format.instant(order.createdAt)}</p>
              <OrderReceipt order={order} />
              <p className="text-soft mt-4 text-base">{t('notAGift')}</p>
            </section>
          </div>
        ) : (
          <NoSuchOrder />
        )
      }
    </Loaded>
  );
}
