import { HeartHandshake, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDonorsQuery, type DonorRowFragment } from '#generated/donors.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dollars } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';
import { donorPath } from './donor-choice.ts';
import { AddDonorDialog } from './donor-dialogs.tsx';
import { DonorLink } from './donor-link.tsx';

export default function DonorsPage(): ReactNode {
  const t = useGivingTexts();
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  const query = useDonorsQuery({ variables: useListParams().page });
  const columns: Column<DonorRowFragment>[] = [
    {
      title: t('donor.label'),
      cell: (donor) => (
        <>
          <DonorLink donor={donor} />
          <span className="text-soft block text-sm">{donor.address ?? t('donor.noAddress')}</span>
        </>
      ),
    },
    { title: t('thisYear'), isFigure: true, cell: ({ giving }) => <Dollars cents={giving.thisYearCents} /> },
    { title: t('lastYear'), isFigure: true, cell: ({ giving }) => <Dollars cents={giving.lastYearCents} /> },
  ];
  const add = (
    <Button onClick={() => setAdding(true)}>
      <UserPlus className="size-5" /> {t('donor.add')}
    </Button>
  );
  return (
    <AdminPage title={t('donors.title')} description={t('donors.description')} actions={add}>
      <ListToolbar />
      <PagedList
        query={query}
        connection={({ donors }) => donors}
        empty={{ icon: HeartHandshake, title: t('donors.empty'), description: t('donors.emptyHint') }}
      >
        {(rows) => <Table rows={rows} columns={columns} />}
      </PagedList>
      {isAdding && (
        <AddDonorDialog
          typed=""
          onAdded={(donor) => void navigate(donorPath(donor))}
          onClose={() => setAdding(false)}
        />
      )}
    </AdminPage>
  );
}
