import { HeartHandshake, UserPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDonorsQuery } from '#generated/donors.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Dollars } from '../figures.tsx';
import { useGivingTexts } from '../texts.ts';
import { donorPath } from './donor-choice.ts';
import { AddDonorDialog } from './donor-dialogs.tsx';
import { DonorLink } from './donor-link.tsx';

export default function DonorsPage(): ReactNode {
  const t = useGivingTexts();
  const navigate = useNavigate();
  return (
    <ListPage
      title={t('donors.title')}
      description={t('donors.description')}
      actions={
        <DialogButton
          dialog={(close) => (
            <AddDonorDialog typed="" onAdded={(donor) => void navigate(donorPath(donor))} onClose={close} />
          )}
        >
          <UserPlus className="size-5" /> {t('donor.add')}
        </DialogButton>
      }
      query={useDonorsQuery({ variables: useListParams().page })}
      isSearchable
      empty={{ icon: HeartHandshake, title: t('donors.empty'), description: t('donors.emptyHint') }}
      columns={[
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
      ]}
    />
  );
}
