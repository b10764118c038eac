import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePersonTagsQuery, type PersonInput } from '#generated/people-lists.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { formatPhone } from '#shared/format.ts';
import { FieldProblems } from '#shared/forms/field-frame.tsx';
import { CheckboxField, EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { partOf, type Bound, type FormState } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES, useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { joinBirthday, monthChoices, splitBirthday, type BirthdayParts } from '../birthdays.ts';
import { useStatusChoices } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

const MOST_SUGGESTED_TAGS = 12;

export type PersonValues = Record<'firstName' | 'lastName' | 'nickname' | 'email' | 'phone' | 'tags', string> &
  Pick<ProfileFragment, 'status' | 'language' | 'isChild'> & { birthDate: BirthdayParts };

export function valuesOf(person: Partial<ProfileFragment> & Pick<ProfileFragment, 'language'>): PersonValues {
  return {
    firstName: person.firstName ?? '',
    lastName: person.lastName ?? '',
    nickname: person.nickname ?? '',
    email: person.email ?? '',
    phone: formatPhone(person.phone ?? ''),
    tags: person.tags?.join(', ') ?? '',
    status: person.status ?? 'visitor',
    language: person.language,
    isChild: person.isChild ?? false,
    birthDate: splitBirthday(person.birthDate),
  };
}

const splitTags = (typed: string): string[] => typed.split(/[,;]/).flatMap((tag) => tag.trim() || []);

export function inputOf(values: PersonValues): PersonInput {
  return { ...values, birthDate: joinBirthday(values.birthDate), tags: splitTags(values.tags) };
}

function BirthdayField(birthday: Bound<BirthdayParts>): ReactNode {
  const t = usePeopleTexts();
  const months = monthChoices(useLanguage().language);
  const part = (name: keyof BirthdayParts): Bound<string> => ({ ...partOf(birthday, name), problems: [] });
  return (
    <fieldset className="min-w-0">
      <legend className="font-display mb-1 text-lg">{t('birthday')}</legend>
      <div className="grid grid-cols-[repeat(auto-fit,minmax(min(7rem,100%),1fr))] gap-3">
        <SelectField {...part('month')} label={t('form.month')} choices={[{ value: '', label: '—' }, ...months]} />
        <TextField {...part('day')} label={t('form.day')} inputMode="numeric" maxLength={2} autoComplete="off" />
        <TextField
          {...part('year')}
          label={t('form.year')}
          inputMode="numeric"
          maxLength={4}
          autoComplete="off"
          isOptional
        />
      </div>
      <FieldProblems problems={birthday.problems} />
    </fieldset>
  );
}

function TagsField(field: Bound<string>): ReactNode {
  const t = usePeopleTexts();
  const [{ data }] = usePersonTagsQuery();
  const chosen = splitTags(field.value);
  const suggested = data?.personTags.filter((tag) => !chosen.includes(tag)).slice(0, MOST_SUGGESTED_TAGS);
  return (
    <div>
      <TextField {...field} label={t('tags')} hint={t('form.tagsHint')} autoComplete="off" />
      <div className="mt-2 flex flex-wrap gap-2 empty:hidden">
        {suggested?.map((tag) => (
          <button
            key={tag}
            type="button"
            className="chip gap-1 px-3 text-sm"
            onClick={() => field.onChange([...chosen, tag].join(', '))}
          >
            <Plus className="size-4" /> {tag}
          </button>
        ))}
      </div>
    </div>
  );
}

interface Props {
  form: FormState<PersonValues>;
  phoneHint?: string;
  /** Follows the name and addresses, where it is seen before saving. */
  children?: ReactNode;
}

export function PersonFields({ form, phoneHint, children }: Props): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const statusHint = form.values.status === 'deceased' ? t('deceasedNotice') : undefined;
  return (
    <>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <TextField {...form.field('firstName')} label={t('form.firstName')} autoComplete="off" data-first-focus />
        <TextField {...form.field('lastName')} label={t('form.lastName')} autoComplete="off" />
        <EmailField {...form.field('email')} autoComplete="off" />
        <PhoneField {...form.field('phone')} autoComplete="off" placeholder="" hint={phoneHint} />
      </div>
      {children}
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-3">
        <TextField {...form.field('nickname')} label={t('nickname')} autoComplete="off" />
        <SelectField {...form.field('status')} label={t('status')} choices={useStatusChoices()} hint={statusHint} />
        <SelectField {...form.field('language')} label={common('language')} choices={LANGUAGE_CHOICES} />
      </div>
      <div>
        <BirthdayField {...form.field('birthDate')} />
        <CheckboxField {...form.field('isChild')} label={t('form.isChild')} />
      </div>
      <TagsField {...form.field('tags')} />
    </>
  );
}
