import type { ReactNode } from 'react';
import { useDonorAddressAddMutation, useDonorCreateMutation } from '#generated/donors.ts';
import { useSavedThen } from '#shared/admin/editing.ts';
import { capitalised } from '#shared/format.ts';
import { CheckboxField, EmailField, SelectField, TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm, type Bound } from '#shared/forms/use-form.ts';
import { LANGUAGE_CHOICES, useLanguage } from '#shared/i18n/language.ts';
import { useGivingTexts } from '../texts.ts';
import type { NamedDonor } from './donor-choice.ts';

const NO_ADDRESS = { street: '', city: '', region: '', postalCode: '' };

function AddressFields({
  field,
  isOptional,
}: {
  field: (name: keyof typeof NO_ADDRESS) => Bound<string>;
  isOptional?: boolean;
}): ReactNode {
  const t = useGivingTexts();
  return (
    <>
      <TextField {...field('street')} label={t('donor.street')} autoComplete="off" isOptional={isOptional} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[2fr_1fr_1.4fr]">
        {(['city', 'region', 'postalCode'] as const).map((name) => (
          <TextField key={name} {...field(name)} label={t(`donor.${name}`)} autoComplete="off" />
        ))}
      </div>
    </>
  );
}

interface AddProps {
  /** What was typed in search of them. */
  typed: string;
  onAdded: (donor: NamedDonor) => void;
  onClose: () => void;
}

export function AddDonorDialog({ typed, onAdded, onClose }: AddProps): ReactNode {
  const t = useGivingTexts();
  const [, create] = useDonorCreateMutation();
  const [firstName = '', ...rest] = typed.trim().split(/\s+/).map(capitalised);
  const form = useForm({
    initial: {
      firstName,
      lastName: rest.join(' '),
      isOrganization: false,
      email: '',
      language: useLanguage().language,
      ...NO_ADDRESS,
    },
    send: (input) => create({ input }),
    onSuccess: ({ donor }) => donor && onAdded(donor),
  });
  const { values, field } = form;
  function setOrganization(isOrganization: boolean): void {
    field('isOrganization').onChange(isOrganization);
    if (!isOrganization) return;
    field('firstName').onChange(`${values.firstName} ${values.lastName}`.trim());
    field('lastName').onChange('');
  }
  return (
    <FormDialog title={t('donor.add')} submitLabel={t('donor.addButton')} form={form} onClose={onClose}>
      {values.isOrganization ? (
        <TextField {...field('firstName')} label={t('donor.organizationName')} autoComplete="off" />
      ) : (
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <TextField {...field('firstName')} label={t('field.firstName')} autoComplete="off" data-first-focus />
          <TextField {...field('lastName')} label={t('field.lastName')} autoComplete="off" />
        </div>
      )}
      <CheckboxField {...field('isOrganization')} onChange={setOrganization} label={t('donor.isOrganization')} />
      <EmailField {...form.field('email')} autoComplete="off" isOptional />
      <SelectField {...form.field('language')} label={t('donor.language')} choices={LANGUAGE_CHOICES} />
      <AddressFields field={form.field} isOptional />
    </FormDialog>
  );
}

export function AddressDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const t = useGivingTexts();
  const [, add] = useDonorAddressAddMutation();
  const form = useForm({ initial: NO_ADDRESS, send: (input) => add({ id, input }), onSuccess: useSavedThen(onClose) });
  return (
    <FormDialog title={t('donor.addAddress')} form={form} onClose={onClose}>
      <AddressFields field={form.field} />
    </FormDialog>
  );
}
