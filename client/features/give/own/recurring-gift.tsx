import { useState, type ReactNode } from 'react';
import {
  useRecurringGiftCardUpdateMutation,
  useRecurringGiftStopMutation,
  type OwnRecurringGiftFragment,
} from '#generated/own-giving.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { useCheckout } from '#shared/checkout/checkout.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { ChangeDialog } from './change-dialog.tsx';
import { RecurringSummary } from './recurring-summary.tsx';
import { useOwnGivingTexts } from './texts.ts';

interface Props {
  gift: OwnRecurringGiftFragment;
  /** Of the emailed link, for someone who is not signed in. */
  token?: string;
}

function Controls({ gift, token }: Props): ReactNode {
  const t = useOwnGivingTexts();
  const act = useAction();
  const { isLeaving, goToCheckout } = useCheckout();
  const [isEditing, setEditing] = useState(false);
  const [{ fetching }, openCardPage] = useRecurringGiftCardUpdateMutation();
  const [, stop] = useRecurringGiftStopMutation();
  const key = { id: gift.id, token };

  async function updateCard(): Promise<void> {
    const url = (await act(openCardPage(key, { refetch: false })))?.url;
    if (url) goToCheckout(url);
  }

  async function stopGift(): Promise<void> {
    const status = (await act(stop(key)))?.recurringGift?.status;
    if (status) showToast({ title: t(status === 'stopped' ? 'recurring.stopped' : 'recurring.stopping') });
  }

  return (
    <div className="flex flex-wrap gap-2 max-sm:flex-col">
      <Button isSmall onClick={() => setEditing(true)}>
        {t('recurring.change')}
      </Button>
      <Button
        isSmall
        variant={gift.status === 'failing' ? 'primary' : 'outline'}
        isBusy={fetching || isLeaving}
        onClick={() => void updateCard()}
      >
        {t(`recurring.update.${gift.method}`)}
      </Button>
      <ConfirmButton
        isSmall
        title={t('recurring.stopTitle')}
        consequence={t('recurring.stopConsequence', {
          gift: t(`amount.${gift.frequency}`, { amount: formatDollars(gift.cents, 'short') }),
        })}
        confirmLabel={t('recurring.stopConfirm')}
        isCancellation
        onConfirm={stopGift}
      >
        {t('recurring.stop')}
      </ConfirmButton>
      {isEditing && <ChangeDialog gift={gift} token={token} onClose={() => setEditing(false)} />}
    </div>
  );
}

export function RecurringGift({ gift, token }: Props): ReactNode {
  const t = useOwnGivingTexts();
  const { status, isChanging } = gift;
  return (
    <div className="grid grid-cols-1 gap-4">
      <RecurringSummary gift={gift} />
      {status !== 'active' && (
        <Notice tone={status === 'failing' ? 'error' : 'info'}>{t(`recurring.${status}`)}</Notice>
      )}
      {isChanging && status === 'active' && <Notice>{t('recurring.changing')}</Notice>}
      {(status === 'active' || status === 'failing') && <Controls gift={gift} token={token} />}
      {status === 'stopped' && (
        <ButtonLink to="/give" className="justify-self-start">
          {t('give')}
        </ButtonLink>
      )}
    </div>
  );
}
