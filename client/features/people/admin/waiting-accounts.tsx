import type { ReactNode } from 'react';
import { useWaitingAccountsQuery } from '#generated/people-lists.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { addressesOf, PersonLink } from './person-parts.tsx';
import { usePeopleTexts } from './texts.ts';

/** Sign-ins that could belong to more than one record, or to one that nobody has vouched for. */
export function WaitingAccounts(): ReactNode {
  const t = usePeopleTexts();
  const [{ data }] = useWaitingAccountsQuery();
  if (!data?.unlinkedAccounts.totalCount) return null;
  const { totalCount, nodes } = data.unlinkedAccounts;
  return (
    <Notice>
      <p className="font-semibold">{t('accounts.waiting', { count: totalCount })}</p>
      <ul>
        {nodes.map((account) => (
          <li key={account.id} className="flex flex-wrap items-center gap-x-4">
            {t('accounts.mayBe', { account: [account.fullName ?? [], addressesOf(account)].flat().join(', ') })}
            {account.candidates.map((person) => (
              <PersonLink key={person.id} person={person} />
            ))}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
