import type { ReactNode } from 'react';
import { useHouseholdCreateMutation, useHouseholdUpdateMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import type { MutationData } from '#shared/api/outcome.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { usePeopleTexts } from '../texts.ts';

type Values = Record<'name' | 'street' | 'city' | 'region' | 'postalCode', string>;

/** Edits the person's household, or starts one. */
export function HouseholdDialog({ person, onClose }: { person: ProfileFragment; onClose: () => void }): ReactNode {
  const t = usePeopleTexts();
  const [, create] = useHouseholdCreateMutation();
  const [, update] = useHouseholdUpdateMutation();
  const { household, lastName } = person;
  const form = useForm<Values, MutationData>({
    initial: {
      name: household?.name ?? (lastName && t('household.defaultName', { lastName })),
      street: household?.street ?? '',
      city: household?.city ?? '',
      region: household?.region ?? '',
      postalCode: household?.postalCode ?? '',
    },
    version: household?.version,
    send: (input, version) =>
      household ? update({ id: household.id, version, input }) : create({ personId: person.id, input }),
    onSuccess: onClose,
  });
  return (
    <FormDialog title={t(household ? 'household.edit' : 'household.start')} form={form} onClose={onClose}>
      <TextField {...form.field('name')} label={t('household.name')} autoComplete="off" />
      <TextField {...form.field('street')} label={t('household.street')} autoComplete="off" isOptional />
      <TextField {...form.field('city')} label={t('household.city')} autoComplete="off" isOptional />
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <TextField {...form.field('region')} label={t('household.region')} autoComplete="off" isOptional />
        <TextField {...form.field('postalCode')} label={t('household.postalCode')} autoComplete="off" isOptional />
      </div>
    </FormDialog>
  );
}
