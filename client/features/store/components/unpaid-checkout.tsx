import type { ReactNode } from 'react';
import { useOrderPayMutation, useOrderWithdrawMutation, type BuyersOrderFragment } from '#generated/store-orders.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useCheckout } from '#shared/payment/checkout.ts';
import { Button } from '#shared/ui/button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useStoreTexts } from '../texts.ts';
import { useOrder } from '../use-order.ts';
import { OrderReceipt } from './order-parts.tsx';

export function UnpaidCheckout({ order: { token, heldUntil } }: { order: BuyersOrderFragment }): ReactNode {
  const t = useStoreTexts();
  const format = useFormat();
  const act = useAction();
  const { isLeaving, goToCheckout } = useCheckout();
  const [paying, pay] = useOrderPayMutation();
  const [withdrawing, withdraw] = useOrderWithdrawMutation();
  async function resume(): Promise<void> {
    const url = (await act(pay({ token })))?.checkoutUrl;
    if (url) goToCheckout(url);
  }
  return (
    <div>
      <p>{t('order.notPaidYet')}</p>
      {heldUntil && <p className="text-soft mt-1">{t('order.heldUntil', { when: format.instant(heldUntil) })}</p>}
      <div className="mt-5 flex flex-wrap gap-3">
        <Button variant="primary" isBusy={paying.fetching || isLeaving} onClick={() => void resume()}>
          {t('order.continue')}
        </Button>
        <Button isBusy={withdrawing.fetching} onClick={() => void act(withdraw({ token }))}>
          {t('order.change')}
        </Button>
      </div>
    </div>
  );
}

/** Stands in for the cart while its items are held, since ordering them again would compete with that hold. */
export default function PendingOrder({ token }: { token: string }): ReactNode {
  const t = useStoreTexts();
  return (
    <Loaded query={useOrder(token)}>
      {({ order }) =>
        order?.status === 'checkout' && (
          <div className="card mx-auto grid max-w-2xl grid-cols-1 gap-6 rounded-3xl">
            <h2 className="text-2xl">{t('headline.checkout')}</h2>
            <UnpaidCheckout order={order} />
            <div>
              <OrderReceipt order={order} />
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
