import { MapPin, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useDonorGivingQuery } from '#generated/donors.ts';
import { usePledgesQuery } from '#generated/pledges.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useAdmin } from '#shared/admin/admin.ts';
import { formatDollars } from '#shared/format.ts';
import { WaitingRecords } from '#shared/record-changes/waiting-records.tsx';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { GiftList } from '../gifts/gift-list.tsx';
import { Gone } from '../gone.tsx';
import { PledgeDialog } from '../pledges/pledge-dialog.tsx';
import { PledgeTable } from '../pledges/pledge-table.tsx';
import { useGivingTexts } from '../texts.ts';
import { AddressDialog } from './donor-dialogs.tsx';
import { MergeDialog } from './merge-dialog.tsx';
import { DonorFigures, type Donor } from './PersonGivingCard.tsx';

function DonorDetails({ donor }: { donor: Donor }): ReactNode {
  const t = useGivingTexts();
  const { can } = useAdmin();
  const [open, setOpen] = useState<'address' | 'pledge' | 'merge'>();
  const close = (): void => setOpen(undefined);
  const pledges = usePledgesQuery({ variables: { personId: donor.id } });
  const { years } = donor.giving;
  const actions = (
    <>
      {donor.isDeleted && <Button onClick={() => setOpen('merge')}>{t('donor.merge')}</Button>}
      {can('admin:people') && !donor.isDeleted && (
        <ButtonLink to={`/admin/members/${donor.id}`}>{t('donor.profile')}</ButtonLink>
      )}
      {!donor.address && (
        <Button onClick={() => setOpen('address')}>
          <MapPin className="size-5" /> {t('donor.addAddress')}
        </Button>
      )}
      <Button onClick={() => setOpen('pledge')}>
        <Plus className="size-5" /> {t('pledges.add')}
      </Button>
    </>
  );
  const description = [donor.address ?? t('donor.noAddress'), donor.email].filter(Boolean).join(' · ');
  return (
    <AdminPage title={donor.name} description={description} actions={actions}>
      {donor.isDeleted && <Notice>{t('donor.deletedHint')}</Notice>}
      <WaitingRecords personIds={[donor.id]} />
      <DonorFigures giving={donor.giving} />
      {years.length > 2 && (
        <p className="text-soft">{years.map(({ year, cents }) => `${year}: ${formatDollars(cents)}`).join(' · ')}</p>
      )}
      <Loaded query={pledges} placeholder={null}>
        {({ pledges: { nodes } }) =>
          nodes.length > 0 && (
            <section>
              <h2 className="mb-2 text-xl">{t('pledges.title')}</h2>
              <PledgeTable rows={nodes} isOneDonor />
            </section>
          )
        }
      </Loaded>
      <section>
        <h2 className="mb-2 text-xl">{t('donor.gifts')}</h2>
        <GiftList filter={{ personId: donor.id }} />
      </section>
      {open === 'address' && <AddressDialog id={donor.id} onClose={close} />}
      {open === 'merge' && <MergeDialog donor={donor} onClose={close} />}
      {open === 'pledge' && <PledgeDialog donor={donor} onClose={close} />}
    </AdminPage>
  );
}

export default function DonorPage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useDonorGivingQuery({ variables: { id } })}>
      {({ donor }) => (donor ? <DonorDetails key={donor.id} donor={donor} /> : <Gone list="donors" />)}
    </Loaded>
  );
}
