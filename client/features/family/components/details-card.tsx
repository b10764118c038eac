import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDetailsCorrectMutation, type ShownFamilyFragment } from '#generated/family.ts';
import { FIELD_PAIR } from '#shared/contact/contact-fields.tsx';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import { BirthdayField, joinBirthday, splitBirthday } from '#shared/birthday/birthday-field.tsx';
import { PhoneField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { partOf, useForm, type Bound } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { CustomValueField } from '#shared/record-fields/record-fields.tsx';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { DialogButton } from '#shared/ui/dialog-button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useFamilyTexts } from '../texts.ts';
import type { Closable, FamilyProps } from './family-props.ts';

type Phone = ShownFamilyFragment['otherPhones'][number];

const KINDS = ['mobile', 'home', 'work'] as const;

function PhoneFields(phones: Bound<Phone[]>): ReactNode {
  const t = useFamilyTexts();
  const kinds = [{ value: null, label: '—' }, ...KINDS.map((value) => ({ value, label: t(`details.kinds.${value}`) }))];
  return (
    <>
      {phones.value.map((_, index) => (
        <div key={index}>
          <div className={FIELD_PAIR}>
            <PhoneField
              {...partOf(partOf(phones, index), 'number')}
              label={t('details.otherPhone', { number: index + 1 })}
              autoComplete="off"
            />
            <SelectField {...partOf(partOf(phones, index), 'kind')} label={t('details.kind')} choices={kinds} />
          </div>
          <button
            type="button"
            className="link tap text-base"
            onClick={() => phones.onChange(phones.value.filter((__, each) => each !== index))}
          >
            {t('details.removePhone')}
          </button>
        </div>
      ))}
      <Button
        isSmall
        className="justify-self-start"
        onClick={() => phones.onChange([...phones.value, { number: '', kind: null }])}
      >
        <Plus className="size-5" /> {t('details.addPhone')}
      </Button>
    </>
  );
}

function DetailsDialog({ family, helped, title, onClose }: FamilyProps & Closable & { title: string }): ReactNode {
  const t = useFamilyTexts();
  const [, correct] = useDetailsCorrectMutation();
  const { person, fields } = family;
  const form = useForm({
    version: person.version,
    initial: {
      firstName: person.firstName,
      lastName: person.lastName,
      nickname: person.nickname ?? '',
      birthDate: splitBirthday(person.birthDate),
      otherPhones: family.otherPhones.map(({ number, kind }): Phone => ({ number: formatPhone(number), kind })),
      customValues: Object.fromEntries(fields.map(({ id, value }) => [id, value ?? ''])),
    },
    send({ birthDate, customValues, otherPhones, ...names }, version) {
      const input = {
        ...names,
        birthDate: joinBirthday(birthDate),
        // Only blank rows at the end are dropped, so that an error still points at its own row.
        otherPhones: otherPhones.slice(0, otherPhones.findLastIndex(({ number }) => number.trim()) + 1),
        customValues: Object.entries(customValues).map(([fieldId, value]) => ({ fieldId, value })),
      };
      return correct({ input, version, forPersonId: helped?.personId });
    },
    onSuccess(): void {
      if (form.isDirty) showToast({ title: t('saved') });
      onClose();
    },
  });
  const isRenamed = form.values.firstName !== person.firstName || form.values.lastName !== person.lastName;
  return (
    <FormDialog {...{ title, form, onClose }}>
      <div className={FIELD_PAIR}>
        <TextField {...form.field('firstName')} label={t('firstName')} autoComplete="off" />
        <TextField {...form.field('lastName')} label={t('lastName')} autoComplete="off" />
      </div>
      {isRenamed && <p className="text-soft text-base">{t('treasurerChecks')}</p>}
      <TextField {...form.field('nickname')} label={t('details.nickname')} autoComplete="off" isOptional />
      <BirthdayField {...form.field('birthDate')} label={t('birthday')} />
      <PhoneFields {...form.field('otherPhones')} />
      {fields.map(({ id, name, type, choices }) => (
        <CustomValueField
          key={id}
          {...partOf(form.field('customValues'), id)}
          label={name}
          type={type}
          choices={choices.map(({ id: value, label }) => ({ value, label }))}
          isOptional
        />
      ))}
    </FormDialog>
  );
}

export function DetailsCard({ family, helped }: FamilyProps): ReactNode {
  const t = useFamilyTexts();
  const { language } = useLanguage();
  const { person, otherPhones, fields } = family;
  const title = helped ? t('details.titleFor', { name: helped.name }) : t('details.title');
  const phones = otherPhones.map(({ number, kind }) =>
    [formatPhone(number), kind && t(`details.kinds.${kind}`)].filter(Boolean).join(' · '),
  );
  const facts = [
    [
      t('details.name'),
      `${person.firstName} ${person.lastName}${person.nickname ? ` (${person.nickname})` : ''}`.trim(),
    ],
    [t('birthday'), person.birthDate && formatBirthday(person.birthDate, language)],
    [t('details.mainPhone'), person.phone && formatPhone(person.phone)],
    [t('details.otherPhones'), phones.join('\n')],
    ...fields.map(({ name, text }) => [name, text]),
  ];
  return (
    <Card title={title}>
      <dl className="mb-5 grid grid-cols-1 gap-x-8 gap-y-3 sm:grid-cols-2">
        {facts.map(([label, value], index) => (
          <div key={index}>
            <dt className="text-soft text-base">{label}</dt>
            <dd className={value ? 'font-semibold whitespace-pre-line' : 'text-soft'}>{value || t('notGiven')}</dd>
          </div>
        ))}
      </dl>
      <DialogButton dialog={(onClose) => <DetailsDialog {...{ family, helped, title, onClose }} />}>
        {t('details.action')}
      </DialogButton>
      <p className="text-soft mt-4 text-base">
        {helped ? t('details.mainPhoneHintFor', { name: helped.name }) : t('details.mainPhoneHint')}
      </p>
      {!helped && (
        <Link to="/settings" className="link tap text-base">
          {t('details.mainPhoneLink')}
        </Link>
      )}
    </Card>
  );
}
