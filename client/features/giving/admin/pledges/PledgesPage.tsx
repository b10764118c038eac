import { Handshake, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePledgesByFundQuery, usePledgesQuery } from '#generated/pledges.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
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
  return (
    <ListPage
      title={t('pledges.title')}
      description={t('pledges.description')}
      actions={
        <DialogButton variant="primary" dialog={(close) => <PledgeDialog onClose={close} />}>
          <Plus className="size-5" /> {t('pledges.add')}
        </DialogButton>
      }
      intro={<ByFund />}
      query={usePledgesQuery({ variables: { ...page, hasEnded: get('show') === 'ended' } })}
      isSearchable
      filters={[
        {
          param: 'show',
          label: t('show'),
          choices: [
            { value: '', label: t('pledges.current') },
            { value: 'ended', label: t('pledges.ended') },
          ],
        },
      ]}
      empty={{ icon: Handshake, title: t('pledges.empty'), description: t('pledges.emptyHint') }}
    >
      {(rows) => <PledgeTable rows={rows} />}
    </ListPage>
  );
}
