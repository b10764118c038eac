import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHouseholdsQuery } from '#generated/people-lists.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PersonLink, postalAddress } from './person-parts.tsx';
import { usePeopleTexts } from './texts.ts';

export default function HouseholdsPage(): ReactNode {
  const t = usePeopleTexts();
  return (
    <ListPage
      title={t('households.title')}
      description={t('households.description')}
      query={useHouseholdsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: House, title: t('households.empty'), description: t('households.emptyHint') }}
      columns={[
        {
          title: t('household.title'),
          cell: (household) => (
            <>
              <span className="block font-semibold">{household.name}</span>
              <span className="text-soft text-sm">{postalAddress(household)}</span>
            </>
          ),
        },
        {
          title: t('household.members'),
          cell: ({ members }) => (
            <div className="flex flex-wrap gap-x-5">
              {members.map((person) => (
                <PersonLink key={person.id} person={person} />
              ))}
            </div>
          ),
        },
      ]}
    />
  );
}
