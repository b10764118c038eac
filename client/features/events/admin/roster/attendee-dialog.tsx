import type { ReactNode } from 'react';
import {
  useCancelRegistrationMutation,
  useSettleRegistrationMutation,
  useUpdateRegistrationMutation,
  type AttendeeFragment,
  type RosterDateFragment,
} from '#generated/event-registrations.ts';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { AnswerFields, answersFrom, asInput } from '../../components/party-fields.tsx';
import { numberIn } from '../editing/event-values.ts';
import { useEventAdminTexts } from '../texts.ts';

interface Props {
  attendee: AttendeeFragment;
  date: RosterDateFragment;
  onClose: () => void;
}

export function AttendeeDialog({ attendee, date, onClose }: Props): ReactNode {
  const t = useEventAdminTexts();
  const act = useAction();
  const [, update] = useUpdateRegistrationMutation();
  const [, cancel] = useCancelRegistrationMutation();
  const [, settle] = useSettleRegistrationMutation();
  const { id, name, status, balance } = attendee;
  const questions = date.event.questions.map((question) => ({ ...question, isRequired: false }));
  const overfills = (partySize: string): boolean =>
    status !== 'waitlisted' && (numberIn(partySize) ?? 0) - attendee.partySize > (date.seatsLeft ?? Infinity);
  const form = useForm({
    initial: { partySize: String(attendee.partySize), answers: answersFrom(questions, attendee.answers) },
    send: ({ partySize, answers }) =>
      update({
        id,
        mayOverfill: overfills(partySize),
        input: { partySize: numberIn(partySize), answers: asInput(answers) },
      }),
    onSuccess: onClose,
  });
  const remove = (
    <ConfirmButton
      variant="quiet"
      className="text-danger"
      title={t('edit.removeTitle', { name })}
      consequence={t('edit.removeConsequence')}
      confirmLabel={t('edit.remove')}
      onConfirm={async () => (await act(cancel({ id }), t('edit.removed'))) && onClose()}
    >
      {t('edit.remove')}
    </ConfirmButton>
  );
  return (
    <FormDialog title={name || t('roster.erased')} form={form} onClose={onClose} extraAction={remove}>
      <TextField {...form.field('partySize')} inputMode="numeric" label={t('roster.people')} />
      {overfills(form.values.partySize) && <Notice>{t('edit.overfills')}</Notice>}
      <AnswerFields {...form.field('answers')} questions={questions} />
      {balance.onlineCents > 0 && <p>{t('edit.paidOnline', { amount: formatDollars(balance.onlineCents) })}</p>}
      {balance.doorCents > 0 && (
        <p className="flex flex-wrap items-center justify-between gap-2">
          {t('edit.paidAtDoor', { amount: formatDollars(balance.doorCents) })}
          <Button isSmall onClick={() => void act(settle({ id, isSettled: false }))}>
            {t('edit.markUnpaid')}
          </Button>
        </p>
      )}
    </FormDialog>
  );
}
