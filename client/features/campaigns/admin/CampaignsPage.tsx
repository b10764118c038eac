import { Mail, MessageSquareText, PenLine, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCampaignsQuery, type CampaignSummaryFragment } from '#generated/campaigns.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { ProviderNotice } from './notices.tsx';
import { countOf, isEditable, useFollowing } from './progress.ts';
import { useCampaignTexts } from './texts.ts';

function Title({ id, title, channel }: CampaignSummaryFragment): ReactNode {
  const t = useCampaignTexts();
  const Icon = channel === 'email' ? Mail : MessageSquareText;
  return (
    <Link to={`/admin/email/${id}`} className="link tap">
      <Icon className="text-accent size-5" />
      <span className="sr-only">{t(`channel.${channel}`)}: </span>
      {title}
    </Link>
  );
}

function Outcome({ campaign }: { campaign: CampaignSummaryFragment }): ReactNode {
  const t = useCampaignTexts();
  const { status } = campaign;
  const [total, gone] = [countOf(campaign), countOf(campaign, ['sent', 'delivered'])];
  const troubled = countOf(campaign, ['failed', 'uncertain']);
  return (
    <span className="inline-flex flex-wrap items-center gap-x-2 gap-y-1">
      <Badge tone={status === 'sent' && gone > 0 ? 'success' : 'info'}>{t(`status.${status}`)}</Badge>
      {campaign.missedAt && <Badge tone="error">{t('missed')}</Badge>}
      {total > 0 && <span className="text-soft text-sm">{t('progress', { done: gone, total })}</span>}
      {troubled > 0 && <Badge tone="error">{t('troubled', { count: troubled })}</Badge>}
    </span>
  );
}

export default function CampaignsPage(): ReactNode {
  const t = useCampaignTexts();
  const common = useCommonTexts();
  const format = useFormat();
  const query = useCampaignsQuery({ variables: useListParams().page });
  useFollowing(query, query[0].data?.campaigns.nodes ?? []);
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      actions={
        <ForChanges>
          <ButtonLink variant="primary" to="/admin/email/new">
            <PenLine className="size-5" />
            {t('write')}
          </ButtonLink>
        </ForChanges>
      }
      intro={<ProviderNotice channel="email" />}
      query={query}
      isSearchable
      empty={{ icon: Send, title: t('empty.title'), description: t('empty.description') }}
      columns={[
        { title: t('message'), cell: (campaign) => <Title {...campaign} /> },
        { title: t('state'), cell: (campaign) => <Outcome campaign={campaign} /> },
        { title: t('when'), cell: ({ sendAt }) => (sendAt ? format.instant(sendAt) : t('notScheduled')) },
        {
          cell: (campaign) => (
            <ForChanges>
              <ButtonLink
                isSmall
                className="@2xl:whitespace-nowrap"
                to={isEditable(campaign) ? `/admin/email/${campaign.id}/edit` : `/admin/email/new?from=${campaign.id}`}
              >
                {isEditable(campaign) ? common('edit') : t('reuse')}
              </ButtonLink>
            </ForChanges>
          ),
        },
      ]}
    />
  );
}
