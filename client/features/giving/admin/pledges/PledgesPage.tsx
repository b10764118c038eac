import { Handshake, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { usePledgesByFundQuery, usePledgesQuery } from '#generated/pledges.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useGivingTexts } from '../texts.ts';
import { PledgeDialog } from './pledge-dialog.tsx';
import { PledgeProgress, PledgeTable } from './pledge-table.tsx';

function ByFund(): ReactNode {
  const t = useGivingTexts();
  return (
    <Loaded query={usePledgesByFundQuery()} placeholder={null}>
      {({ pledgesByFund }) =>
        pledgesByFund.length > 0 && (
          <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {pledgesByFund.map(({ fund, count, cents, fulfilledCents }) => (
              <section key={fund.id} className="card sm:p-5">
                <h2 className="text-xl">{fund.name}</h2>
                <p className="text-soft mb-2 text-sm">{t('pledges.count', { count })}</p>
                <PledgeProgress given={fulfilledCents} cents={cents} />
              </section>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

export default function PledgesPage(): ReactNode {
  const t = useGivingTexts();
  const { page, get } = useListParams();
  const [isAdding, setAdding] = useState(false);
  const query = usePledgesQuery({ variables: { ...page, hasEnded: get('show') === 'ended' } });
  const add = (
    <Button variant="primary" onClick={() => setAdding(true)}>
      <Plus className="size-5" /> {t('pledges.add')}
    </Button>
  );
  return (
    <AdminPage title={t('pledges.title')} description={t('pledges.description')} actions={add}>
      <ByFund />
      <ListToolbar>
        <ListSelect
          param="show"
          label={t('show')}
          choices={[
            { value: '', label: t('pledges.current') },
            { value: 'ended', label: t('pledges.ended') },
          ]}
        />
      </ListToolbar>
      <PagedList
        query={query}
        connection={({ pledges }) => pledges}
        empty={{ icon: Handshake, title: t('pledges.empty'), description: t('pledges.emptyHint') }}
      >
        {(rows) => <PledgeTable rows={rows} />}
      </PagedList>
      {isAdding && <PledgeDialog onClose={() => setAdding(false)} />}
    </AdminPage>
  );
}
