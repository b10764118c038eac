import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useOrderWithdrawMutation } from '#generated/store-orders.ts';
import { useAction } from '#shared/api/use-action.ts';
import { UnpaidOrder } from '#shared/checkout/unpaid/unpaid-order.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { orderPath, settleCart } from '../cart.ts';
import { useStoreTexts } from '../texts.ts';
import { useOrder } from '../use-order.ts';
import { OrderReceipt } from './order-parts.tsx';

export function UnpaidCheckout({ token }: { token: string }): ReactNode {
  const [act, navigate] = [useAction(), useNavigate()];
  const [, withdraw] = useOrderWithdrawMutation();
  async function change(): Promise<void> {
    if (!(await act(withdraw({ token })))) return;
    settleCart(token, false);
    await navigate('/store/cart', { replace: true });
  }
  return <UnpaidOrder path={orderPath(token)} place="pickup" onChange={change} />;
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
            <UnpaidCheckout token={token} />
            <div>
              <OrderReceipt order={order} />
            </div>
          </div>
        )
      }
    </Loaded>
  );
}
