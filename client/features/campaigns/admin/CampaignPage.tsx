import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useCampaignDeleteMutation, useCampaignQuery, type CampaignDetailsFragment } from '#generated/campaigns.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { useFormat } from '#shared/format.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { DeliveryCard } from './delivery-card.tsx';
import { MissingCampaign, ProviderNotice } from './notices.tsx';
import { PreviewCard } from './preview-card.tsx';
import { isEditable, useFollowing } from './progress.ts';
import { Reach } from './reach.tsx';
import { Recipients } from './recipients.tsx';
import { SendCard, TestCard } from './sending-cards.tsx';
import { useCampaignTexts } from './texts.ts';

interface Props {
  campaign: CampaignDetailsFragment;
}

function Actions({ campaign }: Props): ReactNode {
  const t = useCampaignTexts();
  const common = useCommonTexts();
  const act = useAction();
  const navigate = useNavigate();
  const [, remove] = useCampaignDeleteMutation();
  const { id, title } = campaign;
  if (!isEditable(campaign))
    return (
      <ForChanges>
        <ButtonLink to={`/admin/email/new?from=${id}`}>{t('reuse')}</ButtonLink>
      </ForChanges>
    );
  return (
    <>
      <ForChanges>
        <ButtonLink to={`/admin/email/${id}/edit`}>{common('edit')}</ButtonLink>
      </ForChanges>
      <ConfirmButton
        variant="quiet"
        className="text-danger"
        title={t('delete.title')}
        consequence={t('delete.consequence', { title })}
        confirmLabel={common('delete')}
        onConfirm={async () => (await act(remove({ id }), t('delete.done'))) && navigate('/admin/email')}
      >
        {common('delete')}
      </ConfirmButton>
    </>
  );
}

function AudienceCard({ campaign: { audience, list, reach, channel, previews } }: Props): ReactNode {
  const t = useCampaignTexts();
  const statuses = audience.statuses.map((status) => t(`personStatus.${status}`)).join(', ');
  const tags = audience.tags.length > 0 ? `${t('audience.tags')}: ${audience.tags.join(', ')}` : '';
  const who = [list ? `${list.name} (${list.description})` : !statuses && t('audience.everyone'), statuses, tags];
  const segmentsIn = (language: string): number =>
    previews.find((each) => each.language === language)?.segments?.count ?? 0;
  const segments = reach.languages.reduce((sum, { language, count }) => sum + count * segmentsIn(language), 0);
  return (
    <Card title={t('audience.title')} description={who.filter(Boolean).join(' · ')}>
      <Reach reach={reach} channel={channel} />
      {segments > 0 && <p className="text-soft mt-3 text-sm">{t('segments.total', { count: segments })}</p>}
      <a href="#recipients" className="link tap">
        {t('people.see')}
      </a>
      {reach.skipped.some(({ reason }) => reason === 'unconfirmed') && (
        <ForChanges>
          <Link to="/admin/confirmations" className="link tap flex">
            {t('people.confirm')}
          </Link>
        </ForChanges>
      )}
    </Card>
  );
}

function Details({ campaign }: Props): ReactNode {
  const t = useCampaignTexts();
  const format = useFormat();
  const { title, channel, status, sendAt, missedAt } = campaign;
  const facts = [t(`channel.${channel}`), t(`status.${status}`), sendAt && format.instant(sendAt)];
  return (
    <AdminPage title={title} description={facts.filter(Boolean).join(' · ')} actions={<Actions campaign={campaign} />}>
      <ProviderNotice channel={channel} />
      {missedAt && <Notice tone="error">{t('missedBecause', { when: format.instant(missedAt) })}</Notice>}
      {!isEditable(campaign) && <DeliveryCard campaign={campaign} />}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="grid grid-cols-1 gap-5">
          <PreviewCard previews={campaign.previews} />
          {isEditable(campaign) && <TestCard campaign={campaign} />}
        </div>
        <div className="grid grid-cols-1 gap-5">
          <AudienceCard campaign={campaign} />
          {isEditable(campaign) && <SendCard campaign={campaign} />}
        </div>
      </div>
      <Recipients campaign={campaign} />
    </AdminPage>
  );
}

export default function CampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useCampaignQuery({ variables: { id } });
  const shown = query[0].data?.campaign;
  useFollowing(query, shown ? [shown] : []);
  return (
    <Loaded query={query}>
      {({ campaign }) => (campaign ? <Details key={campaign.id} campaign={campaign} /> : <MissingCampaign />)}
    </Loaded>
  );
}
