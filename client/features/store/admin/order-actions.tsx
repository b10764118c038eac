import { useState, type ReactNode } from 'react';
import {
  useOrderCancelMutation,
  useOrderCompleteMutation,
  useOrderMarkReadyMutation,
  type StaffOrderFragment,
} from '#generated/admin-orders.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { PaymentDialog, ReturnDialog, ShippingDialog } from './order-dialogs.tsx';
import { useStoreAdminTexts } from './texts.ts';

const DIALOGS = { payment: PaymentDialog, shipping: ShippingDialog, refund: ReturnDialog };

export function OrderActions({ order }: { order: StaffOrderFragment }): ReactNode {
  const t = useStoreAdminTexts();
  const act = useAction();
  const [readying, markReady] = useOrderMarkReadyMutation();
  const [completing, complete] = useOrderCompleteMutation();
  const [, cancel] = useOrderCancelMutation();
  const [dialog, open] = useState<keyof typeof DIALOGS>();
  const OpenDialog = dialog && DIALOGS[dialog];
  const { id, status, payment, delivery, refundableCents } = order;
  const isLive = status === 'open' || status === 'ready';
  const isPaid = payment !== 'unpaid' && payment !== 'processing';
  const isToPrepare = status === 'open' && delivery === 'pickup';
  const hasReturnable = status !== 'cancelled' && order.lines.some(({ quantity, restocked }) => restocked < quantity);
  const next = isToPrepare ? 'outline' : 'primary';
  const money =
    refundableCents > 0
      ? t(order.paysOnline ? 'order.cancelOnline' : 'order.cancelByHand', { amount: formatDollars(refundableCents) })
      : '';
  return (
    <>
      {isToPrepare && (
        <Button
          isSmall
          variant="primary"
          isBusy={readying.fetching}
          onClick={() => void act(markReady({ id }), t('order.readyDone'))}
        >
          {t('order.ready')}
        </Button>
      )}
      {isLive && payment === 'unpaid' && (
        <Button isSmall variant={next} onClick={() => open('payment')}>
          {t('order.takePayment')}
        </Button>
      )}
      {isLive && isPaid && (
        <Button
          isSmall
          variant={next}
          isBusy={completing.fetching}
          onClick={() => (delivery === 'shipping' ? open('shipping') : void act(complete({ id })))}
        >
          {t(delivery === 'shipping' ? 'order.ship' : 'order.handOver')}
        </Button>
      )}
      {isPaid && (refundableCents > 0 || hasReturnable) && (
        <Button isSmall onClick={() => open('refund')}>
          {t('refund.title')}
        </Button>
      )}
      {(isLive || status === 'checkout') && (
        <ConfirmButton
          isSmall
          variant="quiet"
          className="text-danger"
          title={t('order.cancelTitle', { number: order.number })}
          consequence={`${t('order.cancelConsequence')} ${money}`}
          confirmLabel={t('order.cancel')}
          isCancellation
          onConfirm={() => act(cancel({ id }))}
        >
          {t('order.cancel')}
        </ConfirmButton>
      )}
      {OpenDialog && <OpenDialog order={order} onClose={() => open(undefined)} />}
    </>
  );
}
