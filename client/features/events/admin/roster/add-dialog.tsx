import { useDeferredValue, useState, type ReactNode } from 'react';
import {
  useAddRegistrationMutation,
  useCallersOnRecordQuery,
  type CallersOnRecordQuery,
  type RosterDateFragment,
} from '#generated/event-registrations.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { formatPhone } from '#shared/format.ts';
import { EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { RadioCards } from '#shared/forms/radio-cards.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { AnswerFields, answersFrom, asInput } from '../../components/party-fields.tsx';
import { numberIn } from '../editing/event-values.ts';
import { useEventAdminTexts } from '../texts.ts';

const WHEN_FULL: { whenFull: 'waitlist' | 'admit' } = { whenFull: 'waitlist' };

type Known = CallersOnRecordQuery['people']['nodes'][number];

const LANGUAGES = [
  { value: 'en' as const, label: 'English' },
  { value: 'es' as const, label: 'Español' },
];

const describe = ({ name, phone, email }: Known): string =>
  [name, phone ? formatPhone(phone) : email].filter(Boolean).join(' · ');

function OnRecord({ typed, onPick }: { typed: string; onPick: (person: Known) => void }): ReactNode {
  const t = useEventAdminTexts();
  const search = useDeferredValue(typed.trim().slice(0, 200));
  const pause = !useAdmin().can('admin:people') || search.length < 3;
  const [{ data }] = useCallersOnRecordQuery({ variables: { search }, pause });
  if (pause || !data?.people.nodes.length) return null;
  return (
    <div className="-mt-2 flex flex-wrap items-center gap-2">
      <span className="text-soft text-sm">{t('add.onRecord')}</span>
      {data.people.nodes.map((person) => (
        <button key={person.id} type="button" className="chip text-left" onClick={() => onPick(person)}>
          {describe(person)}
        </button>
      ))}
    </div>
  );
}

export function AddDialog({ date, onClose }: { date: RosterDateFragment; onClose: () => void }): ReactNode {
  const t = useEventAdminTexts();
  const [, add] = useAddRegistrationMutation();
  const [known, setKnown] = useState<Known>();
  const { seatsLeft } = date;
  const questions = date.event.questions.map((question) => ({ ...question, isRequired: false }));
  const isFull = (partySize: string): boolean => (numberIn(partySize) ?? 1) > (seatsLeft ?? Infinity);
  const contact = { firstName: '', lastName: '', email: '', phone: '', language: useLanguage().language };
  const form = useForm({
    initial: {
      ...contact,
      partySize: '1',
      answers: answersFrom(questions),
      message: '',
      ...WHEN_FULL,
    },
    send: ({ partySize, answers, whenFull, ...typed }) => {
      const party = { partySize: numberIn(partySize) ?? 0, answers: asInput(answers) };
      return add({
        dateId: date.id,
        input: { ...typed, ...party, personId: known?.id, whenFull: isFull(partySize) ? whenFull : 'refuse' },
      });
    },
    onSuccess({ registration }) {
      showToast({
        title: t(registration?.status === 'waitlisted' ? 'add.waitlisted' : 'add.done', {
          name: registration?.name ?? '',
        }),
      });
      onClose();
    },
  });
  const { field, values } = form;
  return (
    <FormDialog isWide title={t('add.title')} submitLabel={t('add.submit')} form={form} onClose={onClose}>
      {known ? (
        <div className="bg-sand flex flex-wrap items-center justify-between gap-2 rounded-xl py-1 pr-1 pl-4 font-semibold">
          {describe(known)}{' '}
          <Button isSmall variant="quiet" onClick={() => setKnown(undefined)}>
            {t('add.someoneElse')}
          </Button>
        </div>
      ) : (
        <>
          <div className={FIELD_PAIR}>
            <TextField {...field('firstName')} label={t('add.firstName')} autoComplete="off" data-first-focus />
            <TextField {...field('lastName')} label={t('add.lastName')} autoComplete="off" />
          </div>
          <OnRecord typed={`${values.firstName} ${values.lastName}`} onPick={setKnown} />
          <div className={FIELD_PAIR}>
            <PhoneField {...field('phone')} autoComplete="off" isOptional hint={t('add.addressHint')} />
            <EmailField {...field('email')} autoComplete="off" isOptional />
            <SelectField {...field('language')} label={t('add.language')} choices={LANGUAGES} />
          </div>
        </>
      )}
      <TextField {...field('partySize')} inputMode="numeric" label={t('roster.people')} />
      <AnswerFields {...field('answers')} questions={questions} />
      <TextField {...field('message')} label={t('add.note')} isOptional />
      {isFull(values.partySize) && (
        <RadioCards
          {...field('whenFull')}
          label={t('add.full', { count: seatsLeft ?? 0 })}
          choices={[
            { value: 'waitlist', label: t('add.waitlist') },
            { value: 'admit', label: t('add.admit') },
          ]}
        />
      )}
    </FormDialog>
  );
}
