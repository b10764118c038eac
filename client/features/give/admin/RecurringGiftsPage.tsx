import { Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAllRecurringGiftsQuery,
  useRecurringGiftStopForDonorMutation,
  type AllRecurringGiftsQuery,
} from '#generated/online-giving.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { formatDollars } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { DayOf, DonorCell, NotConnectedNotice } from './parts.tsx';
import { useOnlineAdminTexts } from './texts.ts';

type Gift = AllRecurringGiftsQuery['recurringGifts']['nodes'][number];

const FILTERS = ['running', 'failing', 'stopped'] as const;
const TONES = { active: 'success', failing: 'error', stopping: 'info', stopped: 'info' } as const;

function StopButton({ id, donor }: Gift): ReactNode {
  const t = useOnlineAdminTexts();
  const act = useAction();
  const [, stop] = useRecurringGiftStopForDonorMutation();
  return (
    <ConfirmButton
      isSmall
      title={t('recurring.stopTitle', { name: donor.name ?? t('nameless') })}
      consequence={t('recurring.stopConsequence')}
      confirmLabel={t('recurring.stopConfirm')}
      isCancellation
      onConfirm={() => act(stop({ id }), t('recurring.stopAsked'))}
    >
      {t('recurring.stop')}
    </ConfirmButton>
  );
}

export default function RecurringGiftsPage(): ReactNode {
  const t = useOnlineAdminTexts();
  const { page, choice } = useListParams();
  return (
    <ListPage
      title={t('recurring.title')}
      description={t('recurring.description')}
      intro={<NotConnectedNotice />}
      query={useAllRecurringGiftsQuery({ variables: { ...page, filter: choice('show', FILTERS) ?? 'running' } })}
      isSearchable
      filters={[
        {
          param: 'show',
          label: t('show'),
          choices: FILTERS.map((value) => ({ value, label: t(`recurring.filter.${value}`) })),
        },
      ]}
      empty={{ icon: Repeat, title: t('recurring.none'), description: t('recurring.noneHint') }}
      columns={[
        { title: t('donor'), cell: ({ donor }) => <DonorCell {...donor} /> },
        {
          title: t('amount'),
          cell: ({ cents, frequency, shares }) => (
            <>
              {t(`amountEvery.${frequency}`, { amount: formatDollars(cents) })}
              <span className="text-soft block text-sm">{shares.map(({ fund }) => fund.name).join(' · ')}</span>
            </>
          ),
        },
        { title: t('recurring.next'), cell: ({ nextAt }) => (nextAt ? <DayOf instant={nextAt} /> : '—') },
        {
          title: t('status'),
          cell: ({ status, stopCause }) => (
            <>
              <Badge tone={TONES[status]}>{t(`recurring.status.${status}`)}</Badge>
              {stopCause && <span className="text-soft block text-sm">{t(`recurring.cause.${stopCause}`)}</span>}
            </>
          ),
        },
        { cell: (gift) => !gift.stopCause && <StopButton {...gift} /> },
      ]}
    />
  );
}
