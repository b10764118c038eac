import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePersonTagsQuery } from '#generated/people-lists.ts';
import { BirthdayField, joinBirthday } from '#shared/birthday/birthday-field.tsx';
import { CheckboxField, EmailField, PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import type { Bound, FormState } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES } from '#shared/i18n/language.ts';
import { GradeField } from '#shared/record-fields/record-fields.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { useStatusChoices } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';
import { KindField, OtherContactsField } from './contact-fields.tsx';
import { splitTags, type PersonValues } from './person-values.ts';

const MOST_SUGGESTED_TAGS = 12;
const OLDEST_PUPIL = 20;
const YOUNGEST_SPOUSE = 18;
const GENDERS = ['female', 'male'] as const;
const MARITAL_STATUSES = ['single', 'married', 'widowed', 'divorced', 'separated'] as const;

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

function Particulars({ form }: Pick<Props, 'form'>): ReactNode {
  const t = usePeopleTexts();
  const { birthDate, grade, maritalStatus, anniversary } = form.values;
  // With a year of birth the server decides who is a child, and the year only chooses what is worth asking.
  const years = /^\d{4}$/.test(birthDate.year.trim()) ? new Date().getFullYear() - Number(birthDate.year) : null;
  const mayBeInSchool = years === null ? form.values.isChild : years <= OLDEST_PUPIL;
  const mayBeMarried = years === null ? !form.values.isChild : years >= YOUNGEST_SPOUSE;
  const unknown = { value: null, label: '—' };
  return (
    <>
      <div>
        <BirthdayField {...form.field('birthDate')} label={t('birthday')} />
        {years === null && <CheckboxField {...form.field('isChild')} label={t('form.isChild')} />}
      </div>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-3">
        <SelectField
          {...form.field('gender')}
          label={t('gender')}
          choices={[unknown, ...GENDERS.map((value) => ({ value, label: t(`genders.${value}`) }))]}
        />
        {(mayBeMarried || maritalStatus) && (
          <SelectField
            {...form.field('maritalStatus')}
            label={t('maritalStatus')}
            choices={[unknown, ...MARITAL_STATUSES.map((value) => ({ value, label: t(`maritalStatuses.${value}`) }))]}
          />
        )}
        {(mayBeInSchool || grade !== null) && (
          <GradeField {...form.field('grade')} label={t('grade')} hint={t('form.gradeHint')} />
        )}
      </div>
      {(maritalStatus === 'married' || maritalStatus === 'widowed' || joinBirthday(anniversary)) && (
        <BirthdayField {...form.field('anniversary')} label={t('anniversary')} />
      )}
    </>
  );
}

export function PersonFields({ form, phoneHint, children }: Props): ReactNode {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const { values, field } = form;
  const isDeceased = values.status === 'deceased';

  function makeMain(index: number): void {
    const chosen = values.otherContacts[index];
    if (!chosen) return;
    const { channel } = chosen;
    const former = { channel, address: values[channel], kind: channel === 'phone' ? values.phoneKind : null };
    field('otherContacts').onChange(values.otherContacts.toSpliced(index, 1, ...(former.address ? [former] : [])));
    field(channel).onChange(chosen.address);
    if (channel === 'phone') field('phoneKind').onChange(chosen.kind);
  }

  function setOrganization(isOrganization: boolean): void {
    field('isOrganization').onChange(isOrganization);
    if (!isOrganization) return;
    field('lastName').onChange([values.firstName, values.lastName, values.suffix].filter(Boolean).join(' '));
    for (const name of ['firstName', 'suffix'] as const) field(name).onChange('');
  }

  return (
    <>
      {values.isOrganization ? (
        <TextField {...field('lastName')} label={t('form.organizationName')} autoComplete="off" data-first-focus />
      ) : (
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-[3fr_3fr_2fr]">
          <TextField {...field('firstName')} label={t('form.firstName')} autoComplete="off" data-first-focus />
          <TextField {...field('lastName')} label={t('form.lastName')} autoComplete="off" />
          <TextField {...field('suffix')} label={t('form.suffix')} placeholder="Jr., III" autoComplete="off" />
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-[3fr_3fr_2fr]">
        <EmailField {...field('email')} autoComplete="off" />
        <PhoneField {...field('phone')} autoComplete="off" placeholder="" hint={phoneHint} />
        {values.phone && <KindField {...field('phoneKind')} channel="phone" />}
      </div>
      {children}
      <OtherContactsField {...field('otherContacts')} onMakeMain={makeMain} />
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-3">
        <TextField {...field('nickname')} label={t('nickname')} autoComplete="off" />
        <SelectField
          {...field('status')}
          label={t('status')}
          choices={useStatusChoices()}
          hint={isDeceased ? t('deceasedNotice') : undefined}
        />
        <SelectField {...field('language')} label={common('language')} choices={LANGUAGE_CHOICES} />
        {isDeceased && <TextField {...field('diedOn')} type="date" label={t('diedOn')} isOptional />}
      </div>
      {!values.isOrganization && <Particulars form={form} />}
      <TagsField {...field('tags')} />
      <CheckboxField
        {...field('isOrganization')}
        onChange={setOrganization}
        label={t('form.isOrganization')}
        hint={t('form.organizationHint')}
      />
    </>
  );
}
