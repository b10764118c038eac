import type { ReactNode } from 'react';
import { usePeopleToPickQuery, type PeopleToPickQuery } from '#generated/roster.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { formatPhone } from '#shared/format.ts';
import { EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import type { FormState } from '#shared/forms/use-form.ts';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { useRosterTexts } from './texts.ts';

export type OnRecord = PeopleToPickQuery['people']['nodes'][number];

export interface Picked {
  person: OnRecord | null;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  language: Language;
}

/** Enough to tell two people of one name apart. */
function Described({ person: { name, phone, email, household } }: { person: OnRecord }): ReactNode {
  return (
    <span className="block min-w-0 leading-snug">
      <span className="block font-semibold">{name}</span>
      <span className="text-soft block text-sm">
        {[phone && formatPhone(phone), email, household?.name].filter(Boolean).join(' · ')}
      </span>
    </span>
  );
}

interface MatchesProps {
  typed: string;
  isRecordOnly?: boolean;
  onPick: (person: OnRecord) => void;
}

export function Matches({ typed, isRecordOnly, onPick }: MatchesProps): ReactNode {
  const t = useRosterTexts();
  const search = useSettled(typed.trim().slice(0, 200));
  const pause = !useAdmin().can('admin:people') || search.length < 2;
  const [{ data }] = usePeopleToPickQuery({ variables: { search }, pause });
  if (pause || !data) return null;
  const people = data.people.nodes.filter(({ status }) => status !== 'deceased');
  if (people.length === 0) return isRecordOnly && <p role="status">{t('add.noMatch')}</p>;
  return (
    <div className="bg-sand/60 rounded-xl p-1.5">
      <p role="status" className="text-soft px-2.5 py-1 text-sm">
        {t('add.onRecord')}
      </p>
      {people.map((person) => (
        <button
          key={person.id}
          type="button"
          className="mt-1 min-h-11 w-full rounded-lg bg-white px-2.5 py-1.5 text-left hover:ring-1"
          onClick={() => onPick(person)}
        >
          <Described person={person} />
        </button>
      ))}
    </div>
  );
}

export function Chosen({ person, onClear }: { person: OnRecord; onClear: () => void }): ReactNode {
  const t = useRosterTexts();
  return (
    <div className="bg-sand flex flex-wrap items-center justify-between gap-2 rounded-xl py-2 pr-1 pl-4">
      <Described person={person} />
      <Button autoFocus isSmall variant="quiet" onClick={onClear}>
        {t('add.someoneElse')}
      </Button>
    </div>
  );
}

interface Props {
  field: FormState<Picked>['field'];
  isRecordOnly?: boolean;
  needsAddress?: boolean;
}

/** Offers those on record as a name is typed. Someone new is typed in full. */
export function PeoplePicker({ field, isRecordOnly, needsAddress }: Props): ReactNode {
  const t = useRosterTexts();
  const [person, firstName, lastName] = [field('person'), field('firstName'), field('lastName')];
  if (person.value) return <Chosen person={person.value} onClear={() => person.onChange(null)} />;
  const matches = (
    <Matches typed={`${firstName.value} ${lastName.value}`} onPick={person.onChange} {...{ isRecordOnly }} />
  );
  if (isRecordOnly) {
    return (
      <>
        <TextField {...firstName} label={t('add.name')} hint={t('add.pickFirst')} autoComplete="off" data-first-focus />
        {matches}
      </>
    );
  }
  return (
    <>
      <div className={FIELD_PAIR}>
        <TextField {...firstName} label={t('add.firstName')} autoComplete="off" data-first-focus />
        <TextField {...lastName} label={t('add.lastName')} autoComplete="off" />
      </div>
      {matches}
      <div className={FIELD_PAIR}>
        <PhoneField {...field('phone')} autoComplete="off" isOptional={!needsAddress} hint={t('add.addressHint')} />
        <EmailField {...field('email')} autoComplete="off" isOptional={!needsAddress} />
        <SelectField
          {...field('language')}
          label={t('add.language')}
          choices={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        />
      </div>
    </>
  );
}
