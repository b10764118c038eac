import { Users } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import {
  useCampaignRecipientsQuery,
  type CampaignDetailsFragment,
  type CampaignRecipientsQuery,
} from '#generated/campaigns.ts';
import { PagedList } from '#shared/admin/paged-list.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { formatPhone } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { ResendButton } from './delivery-card.tsx';
import { countOf, DELIVERY_STATUSES, DELIVERY_TONES } from './progress.ts';
import { useSkipReason } from './reach.tsx';
import { useCampaignTexts } from './texts.ts';

type Recipient = NonNullable<CampaignRecipientsQuery['campaign']>['recipients']['nodes'][number];

function Outcome({ skipReason, delivery, channel }: Recipient & Pick<CampaignDetailsFragment, 'channel'>): ReactNode {
  const explain = useSkipReason(channel);
  const t = useCampaignTexts();
  if (!skipReason && !delivery) return <Badge tone="success">{t('people.willGet')}</Badge>;
  return (
    <>
      <Badge tone={delivery ? DELIVERY_TONES[delivery.status] : 'info'}>
        {delivery?.label ?? t('people.isSkipped')}
      </Badge>{' '}
      <span className="text-soft text-sm">{skipReason ? explain(skipReason) : delivery?.explanation}</span>
    </>
  );
}

export function Recipients({ campaign }: { campaign: CampaignDetailsFragment }): ReactNode {
  const t = useCampaignTexts();
  const common = useCommonTexts();
  const { page, get, choice } = useListParams();
  const { id } = campaign;
  const status = choice('show', DELIVERY_STATUSES);
  const isSkipped = get('show') === 'skipped' ? true : get('show') === 'reached' ? false : null;
  const query = useCampaignRecipientsQuery({ variables: { id, ...page, status, isSkipped } });
  const refresh = useEffectEvent(() => query[1]({ requestPolicy: 'network-only' }));
  const totals = JSON.stringify(campaign.deliveries);
  useEffect(() => refresh(), [totals]);

  const choices = [
    { value: '', label: t('people.everyone') },
    { value: 'reached', label: t('people.reached') },
    { value: 'skipped', label: t('people.skipped') },
    ...DELIVERY_STATUSES.filter((each) => each === status || countOf(campaign, [each]) > 0).map((value) => ({
      value,
      label: t(`deliveries.${value}`),
    })),
  ];
  const columns: Column<Recipient>[] = [
    {
      title: t('people.person'),
      cell: ({ name, address }) => (
        <>
          <span className="block font-semibold">{name === null ? t('people.erased') : name}</span>
          {address && formatPhone(address) !== name && (
            <span className="text-soft text-sm">{formatPhone(address)}</span>
          )}
        </>
      ),
    },
    { title: common('language'), cell: ({ language }) => t(`language.${language}`) },
    { title: t('people.outcome'), cell: (recipient) => <Outcome {...recipient} channel={campaign.channel} /> },
  ];
  if (campaign.status !== 'cancelled' && countOf(campaign, ['failed', 'uncertain']) > 0) {
    columns.push({
      cell: ({ id: recipientId, name, delivery }) =>
        name !== null &&
        (delivery?.status === 'failed' || delivery?.status === 'uncertain') && (
          <ResendButton id={id} recipientId={recipientId} status={delivery.status} count={1} />
        ),
    });
  }
  return (
    <section aria-labelledby="recipients" className="mt-2 grid grid-cols-1 gap-3">
      <h2 id="recipients" className="scroll-mt-24 text-xl">
        {t('people.title')}
      </h2>
      <PagedList
        query={query}
        isSearchable
        filters={[{ param: 'show', label: t('people.show'), choices }]}
        connection={(data) => data.campaign?.recipients}
        empty={{ icon: Users, title: t('people.nobody') }}
        columns={columns}
      />
    </section>
  );
}
