import { MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CampaignSummaryFragment } from '#generated/campaigns.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useCampaignTexts } from './texts.ts';

export function ProviderNotice({ channel }: Pick<CampaignSummaryFragment, 'channel'>): ReactNode {
  const t = useCampaignTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  const unsent = useUnsent();
  return (channel === 'email' ? sendsEmail : sendsTexts) ? null : <Notice>{unsent(t(`noProvider.${channel}`))}</Notice>;
}

export function MissingCampaign(): ReactNode {
  const t = useCampaignTexts();
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <EmptyState icon={MailX} title={t('missing')}>
        <ButtonLink to="/admin/email">{t('toList')}</ButtonLink>
      </EmptyState>
    </AdminPage>
  );
}
