import type { ReactNode } from 'react';
import {
  useConfirmRegistrationMutation,
  useRefundRegistrationMutation,
  useSettleRegistrationMutation,
  type AttendeeFragment,
} from '#generated/event-registrations.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { useEventTexts } from '../../texts.ts';
import { useEventAdminTexts } from '../texts.ts';

interface Props {
  attendee: AttendeeFragment;
}

export function Marks({ attendee }: Props): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const { status, waitlistPlace, checkedInAt, isRepeated, balance } = attendee;
  const { dueCents, overpaidCents, priceCents, refundingCents } = balance;
  const refundedCents = balance.refundedCents - refundingCents;
  return (
    <span className="inline-flex flex-wrap gap-1.5">
      <Badge tone={status === 'confirmed' ? 'success' : status === 'cancelled' ? 'error' : 'info'}>
        {checkedInAt ? t('mark.here') : site(`status.${status}`)} {waitlistPlace && `#${waitlistPlace}`}
      </Badge>
      {dueCents > 0 && <Badge tone="error">{t('mark.due', { amount: formatDollars(dueCents) })}</Badge>}
      {priceCents > 0 && dueCents === 0 && <Badge tone="success">{t('mark.paid')}</Badge>}
      {overpaidCents > 0 && <Badge tone="error">{t('mark.overpaid', { amount: formatDollars(overpaidCents) })}</Badge>}
      {balance.hasRefundFailed && overpaidCents > 0 && <Badge tone="error">{t('mark.refundFailed')}</Badge>}
      {refundingCents > 0 && <Badge>{t('mark.refunding', { amount: formatDollars(refundingCents) })}</Badge>}
      {refundedCents > 0 && <Badge>{t('mark.refunded', { amount: formatDollars(refundedCents) })}</Badge>}
      {isRepeated && <Badge>{t('mark.repeated')}</Badge>}
    </span>
  );
}

export function Remarks({ attendee: { answers, message } }: Props): ReactNode {
  return (
    <div className="text-sm font-normal">
      {answers.map(({ questionId, question, value }) => (
        <p key={questionId}>
          <span className="text-soft">{question}</span> {value}
        </p>
      ))}
      {message && <p className="whitespace-pre-line">{message}</p>}
    </div>
  );
}

/** Whatever is the next step for this party: a seat, a payment, or money back. */
export function NextSteps({ attendee: { id, status, balance } }: Props): ReactNode {
  const t = useEventAdminTexts();
  const act = useAction();
  const [, confirm] = useConfirmRegistrationMutation();
  const [, settle] = useSettleRegistrationMutation();
  const [, refund] = useRefundRegistrationMutation();
  const { dueCents, overpaidCents, doorCents } = balance;
  const cashBack = Math.min(overpaidCents, doorCents);
  const amount = formatDollars(overpaidCents);
  const record = (): unknown => act(settle({ id, isSettled: true, cents: dueCents - cashBack }), t('step.recorded'));
  return (
    <>
      {(status === 'waitlisted' || status === 'held') && (
        <Button isSmall onClick={() => void act(confirm({ id }), t('step.seated'))}>
          {t('step.seat')}
        </Button>
      )}
      {dueCents > 0 && (
        <Button isSmall onClick={record}>
          {t('step.collect', { amount: formatDollars(dueCents) })}
        </Button>
      )}
      {cashBack > 0 && (
        <Button isSmall onClick={record}>
          {t('step.handBack', { amount: formatDollars(cashBack) })}
        </Button>
      )}
      {overpaidCents > 0 && cashBack === 0 && (
        <ConfirmButton
          isSmall
          title={t('step.refundTitle')}
          consequence={t('step.refundConsequence', { amount })}
          confirmLabel={t('step.refund', { amount })}
          onConfirm={() => act(refund({ id }), t('step.refunded'))}
        >
          {t('step.refund', { amount })}
        </ConfirmButton>
      )}
    </>
  );
}
