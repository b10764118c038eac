import { useState, type ReactNode } from 'react';
import { useHouseholdsQuery, usePeopleQuery } from '#generated/people-lists.ts';
import { useUnlinkedAccountsQuery, type SignInFragment } from '#generated/person-profile.ts';
import { SearchDialog, type PickerProps } from '#shared/admin/search-dialog.tsx';
import { useSettled } from '#shared/use-settled.ts';
import { addressesOf, PersonClues, postalAddress } from '../person-parts.tsx';
import { usePeopleTexts } from '../texts.ts';

const SHOWN = 8;

export function PersonPicker({ except, ...picker }: PickerProps<{ id: string }> & { except: string[] }): ReactNode {
  const [typed, onType] = useState('');
  const query = usePeopleQuery({ variables: { search: useSettled(typed), first: SHOWN + except.length } });
  return (
    <SearchDialog
      {...{ typed, onType, query }}
      rows={({ people }) => people.nodes.filter(({ id }) => !except.includes(id))}
      describe={(person) => [
        person.name,
        <>
          <PersonClues person={person} />
          {person.household?.name}
        </>,
      ]}
      {...picker}
    />
  );
}

export function HouseholdPicker(picker: PickerProps<{ id: string }>): ReactNode {
  const [typed, onType] = useState('');
  const query = useHouseholdsQuery({ variables: { search: useSettled(typed), first: SHOWN } });
  return (
    <SearchDialog
      {...{ typed, onType, query }}
      rows={({ households }) => households.nodes}
      describe={(home) => [
        home.name,
        [postalAddress(home), home.members.map(({ name }) => name).join(', ')].filter(Boolean).join(' · '),
      ]}
      {...picker}
    />
  );
}

export function AccountPicker(picker: PickerProps<SignInFragment>): ReactNode {
  const t = usePeopleTexts();
  const [typed, onType] = useState('');
  const query = useUnlinkedAccountsQuery({ variables: { search: useSettled(typed) } });
  return (
    <SearchDialog
      {...{ typed, onType, query }}
      rows={({ unlinkedAccounts }) => unlinkedAccounts.nodes}
      describe={(account) => [addressesOf(account).join(', '), account.fullName]}
      {...picker}
    >
      <p className="text-soft text-sm">{t('accounts.pickerHint')}</p>
    </SearchDialog>
  );
}
