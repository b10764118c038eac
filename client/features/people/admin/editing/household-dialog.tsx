import type { ReactNode } from 'react';
import { useHouseholdCreateMutation, useHouseholdUpdateMutation } from '#generated/people-changes.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { TextField } from '#shared/forms/fields.tsx';
import { usePeopleTexts } from '../texts.ts';

/** Edits the person's household, or starts one. */
export function HouseholdDialog({ person, onClose }: { person: ProfileFragment; onClose: () => void }): ReactNode {
  const t = usePeopleTexts();
  const [, create] = useHouseholdCreateMutation();
  const [, update] = useHouseholdUpdateMutation();
  const { household, lastName } = person;
  return (
    <Editor
      isNarrow
      {...{ item: household ?? undefined, onClose }}
      title={t(household ? 'household.edit' : 'household.start')}
      initial={{
        name: household?.name ?? (lastName && t('household.defaultName', { lastName })),
        street: household?.street ?? '',
        city: household?.city ?? '',
        region: household?.region ?? '',
        postalCode: household?.postalCode ?? '',
      }}
      save={(input, version) =>
        household ? update({ id: household.id, version, input }) : create({ personId: person.id, input })
      }
    >
      {({ field }) => (
        <>
          <TextField {...field('name')} label={t('household.name')} autoComplete="off" />
          <TextField {...field('street')} label={t('household.street')} autoComplete="off" isOptional />
          <TextField {...field('city')} label={t('household.city')} autoComplete="off" isOptional />
          <FieldRow>
            <TextField {...field('region')} label={t('household.region')} autoComplete="off" isOptional />
            <TextField {...field('postalCode')} label={t('household.postalCode')} autoComplete="off" isOptional />
          </FieldRow>
        </>
      )}
    </Editor>
  );
}
