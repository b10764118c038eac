import type { ReactNode } from 'react';
import { useHouseholdCreateMutation, useHouseholdUpdateMutation } from '#generated/people-changes.ts';
import type { HomeFragment, ProfileFragment } from '#generated/person-profile.ts';
import { Editor, FieldRow } from '#shared/admin/editor.tsx';
import { CheckboxGroup, TextField } from '#shared/forms/fields.tsx';
import type { Bound } from '#shared/forms/use-form.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Button } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { usePeopleTexts } from '../texts.ts';

type Values = Record<'name' | 'greeting' | 'street' | 'city' | 'region' | 'postalCode', string>;

interface Props {
  person: ProfileFragment;
  onClose: () => void;
}

function useValues({ lastName, isOrganization }: ProfileFragment, household?: HomeFragment | null): Values {
  const t = usePeopleTexts();
  return {
    name: household?.name ?? (isOrganization ? lastName : lastName && t('household.defaultName', { lastName })),
    greeting: household?.greeting ?? '',
    street: household?.street ?? '',
    city: household?.city ?? '',
    region: household?.region ?? '',
    postalCode: household?.postalCode ?? '',
  };
}

function useNames(): (members: HomeFragment['members']) => string {
  const list = new Intl.ListFormat(useLanguage().language);
  return (members) => list.format(members.map(({ name }) => name));
}

function HouseholdFields(props: { field: (name: keyof Values) => Bound<string>; defaultGreeting?: string }): ReactNode {
  const { field, defaultGreeting: greeting } = props;
  const t = usePeopleTexts();
  const hint = greeting ? t('household.greetingHintNamed', { greeting }) : t('household.greetingHint');
  return (
    <>
      <TextField {...field('name')} label={t('household.name')} autoComplete="off" />
      <TextField {...field('street')} label={t('household.street')} autoComplete="off" isOptional />
      <TextField {...field('city')} label={t('household.city')} autoComplete="off" isOptional />
      <FieldRow>
        <TextField {...field('region')} label={t('household.region')} autoComplete="off" isOptional />
        <TextField {...field('postalCode')} label={t('household.postalCode')} autoComplete="off" isOptional />
      </FieldRow>
      <TextField {...field('greeting')} label={t('household.greeting')} hint={hint} autoComplete="off" isOptional />
    </>
  );
}

/** Edits the person's household, or starts one. */
export function HouseholdDialog({ person, onClose, onMoveOut }: Props & { onMoveOut: () => void }): ReactNode {
  const t = usePeopleTexts();
  const namesOf = useNames();
  const [, create] = useHouseholdCreateMutation();
  const [, update] = useHouseholdUpdateMutation();
  const { household } = person;
  return (
    <Editor
      isNarrow
      {...{ item: household ?? undefined, onClose }}
      title={t(household ? 'household.edit' : 'household.start')}
      initial={useValues(person, household)}
      save={(input, version) =>
        household ? update({ id: household.id, version, input }) : create({ personId: person.id, input })
      }
    >
      {({ field }) => (
        <>
          {household && household.members.length > 1 && (
            <Notice>
              <p>{t('household.whoseAddress', { names: namesOf(household.members) })}</p>
              <Button isSmall className="mt-2" onClick={onMoveOut}>
                {t('household.onlySome', { name: person.firstName || person.name })}
              </Button>
            </Notice>
          )}
          <HouseholdFields field={field} defaultGreeting={household?.defaultGreeting} />
        </>
      )}
    </Editor>
  );
}

export function MoveOutDialog({ person, household, onClose }: Props & { household: HomeFragment }): ReactNode {
  const t = usePeopleTexts();
  const namesOf = useNames();
  const [, create] = useHouseholdCreateMutation();
  const others = household.members.filter(({ id }) => id !== person.id);
  return (
    <Editor
      isNarrow
      onClose={onClose}
      title={t('household.moveOutNamed', { name: person.name })}
      submitLabel={t('household.moveOut')}
      initial={{ ...useValues(person), companionIds: [] as string[] }}
      save={({ companionIds, ...input }) => create({ personId: person.id, companionIds, input })}
    >
      {({ field, values }) => {
        const staying = others.filter(({ id }) => !values.companionIds.includes(id));
        return (
          <>
            <CheckboxGroup
              {...field('companionIds')}
              label={t('household.companions')}
              choices={others.map(({ id, name }) => ({ value: id, label: name }))}
            />
            <Notice aria-live="polite">
              {staying.length > 0 ? t('household.staying', { names: namesOf(staying) }) : t('household.nobodyStays')}
            </Notice>
            <HouseholdFields field={field} />
          </>
        );
      }}
    </Editor>
  );
}
