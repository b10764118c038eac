import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHouseholdsQuery, type HouseholdRowFragment } from '#generated/people-lists.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { PersonLink, postalAddress } from './person-parts.tsx';
import { usePeopleTexts } from './texts.ts';

export default function HouseholdsPage(): ReactNode {
  const t = usePeopleTexts();
  const query = useHouseholdsQuery({ variables: useListParams().page });
  const columns: Column<HouseholdRowFragment>[] = [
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
  ];
  return (
    <AdminPage title={t('households.title')} description={t('households.description')}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ households }) => households}
        empty={{ icon: House, title: t('households.empty'), description: t('households.emptyHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
    </AdminPage>
  );
}
