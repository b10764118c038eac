import { useState, type ReactNode } from 'react';
import {
  useCancelRsvpMutation,
  usePayRsvpMutation,
  useUpdateRsvpMutation,
  type OpenRsvpFragment,
} from '#generated/rsvp.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCheckout } from '#shared/checkout/checkout.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { AnswerFields, answersFrom, asInput, PartySizeField } from '../components/party-fields.tsx';
import { useEventTexts } from '../texts.ts';
import { useOwnRsvpTexts } from './texts.ts';

interface Props {
  rsvp: OpenRsvpFragment;
}

function useMoneyNote({ balance, date }: OpenRsvpFragment): string {
  const t = useOwnRsvpTexts();
  if (balance.priceCents === balance.dueCents) return '';
  return t(date.isPastDeadline ? 'lateNoRefund' : 'willRefund');
}

function ChangeDialog({ rsvp, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useOwnRsvpTexts();
  const site = useEventTexts();
  const [, update] = useUpdateRsvpMutation();
  const { questions, largestParty, capacity } = rsvp.date.event;
  const moneyNote = useMoneyNote(rsvp);
  const form = useForm({
    initial: { partySize: rsvp.partySize, answers: answersFrom(questions, rsvp.answers) },
    send: ({ partySize, answers }) => update({ token: rsvp.token, input: { partySize, answers: asInput(answers) } }),
    onSuccess() {
      showToast({ title: t('changed') });
      onClose();
    },
  });
  const most = Math.max(rsvp.partySize, rsvp.date.isRsvpOpen ? Math.min(largestParty, capacity ?? Infinity) : 0);
  return (
    <FormDialog title={t('changeTitle')} form={form} onClose={onClose}>
      <PartySizeField {...form.field('partySize')} most={most} hint={site('form.partyHint')} />
      <AnswerFields {...form.field('answers')} questions={questions} />
      {moneyNote && form.values.partySize < rsvp.partySize && <Notice>{moneyNote}</Notice>}
    </FormDialog>
  );
}

/** Not the shared confirmation, whose "Cancel" would here mean the opposite of cancelling. */
function CancelDialog({ rsvp, onClose }: Props & { onClose: () => void }): ReactNode {
  const t = useOwnRsvpTexts();
  const act = useAction();
  const [{ fetching }, cancel] = useCancelRsvpMutation();
  return (
    <Dialog title={t('cancelTitle')} onClose={onClose}>
      <p>
        {t('cancelConsequence', { count: rsvp.partySize, title: rsvp.date.event.title })} {useMoneyNote(rsvp)}
      </p>
      <div className="mt-6 flex flex-wrap justify-end gap-3">
        <Button onClick={onClose}>{t('keep')}</Button>
        <Button
          variant="danger"
          isBusy={fetching}
          onClick={() => void act(cancel({ token: rsvp.token })).then(onClose)}
        >
          {t('confirmCancel')}
        </Button>
      </div>
    </Dialog>
  );
}

export function RsvpActions({ rsvp }: Props): ReactNode {
  const t = useOwnRsvpTexts();
  const act = useAction();
  const { isLeaving, goToCheckout } = useCheckout();
  const [{ fetching }, pay] = usePayRsvpMutation();
  const [dialog, open] = useState<'change' | 'cancel'>();
  const { balance, date, partySize } = rsvp;
  const { event } = date;
  const hasChoices = event.questions.length > 0 || partySize > 1 || (date.isRsvpOpen && event.largestParty > 1);
  async function startPaying(): Promise<void> {
    const url = (await act(pay({ token: rsvp.token })))?.checkoutUrl;
    if (url) goToCheckout(url);
  }
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {rsvp.status === 'confirmed' && balance.dueCents > 0 && event.takesOnlinePayment && (
        <Button variant="primary" isBusy={fetching || isLeaving} onClick={() => void startPaying()}>
          {t('payNow', { total: formatDollars(balance.dueCents) })}
        </Button>
      )}
      {rsvp.isChangeable && hasChoices && <Button onClick={() => open('change')}>{t('change')}</Button>}
      {rsvp.isChangeable && <Button onClick={() => open('cancel')}>{t('cancel')}</Button>}
      {dialog === 'change' && <ChangeDialog rsvp={rsvp} onClose={() => open(undefined)} />}
      {dialog === 'cancel' && <CancelDialog rsvp={rsvp} onClose={() => open(undefined)} />}
    </div>
  );
}
