import type { ReactNode } from 'react';
import { useAddRegistrationMutation, type RosterDateFragment } from '#generated/event-registrations.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { AddDialog } from '#shared/roster/add-dialog.tsx';
import { AnswerFields, answersFrom, asInput } from '../../components/party-fields.tsx';
import { numberIn } from '../editing/event-values.ts';
import { useEventAdminTexts } from '../texts.ts';

export function AddRsvpDialog({ date, onClose }: { date: RosterDateFragment; onClose: () => void }): ReactNode {
  const t = useEventAdminTexts();
  const [, add] = useAddRegistrationMutation();
  const questions = date.event.questions.map((question) => ({ ...question, isRequired: false }));
  return (
    <AddDialog
      placesLeft={date.seatsLeft}
      party={{
        initial: { partySize: '1', answers: answersFrom(questions), message: '' },
        size: ({ partySize }) => numberIn(partySize) ?? 1,
        fields: (field) => (
          <>
            <TextField {...field('partySize')} inputMode="numeric" label={t('roster.people')} />
            <AnswerFields {...field('answers')} questions={questions} />
            <TextField {...field('message')} label={t('add.note')} isOptional />
          </>
        ),
      }}
      send={(participant, { partySize, answers, message }) =>
        add({
          dateId: date.id,
          input: { ...participant, partySize: numberIn(partySize) ?? 0, answers: asInput(answers), message },
        })
      }
      onClose={onClose}
    />
  );
}
