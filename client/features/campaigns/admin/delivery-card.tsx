import type { ReactNode } from 'react';
import {
  useCampaignCancelMutation,
  useCampaignResendMutation,
  type CampaignDetailsFragment,
} from '#generated/campaigns.ts';
import { useAction } from '#shared/api/use-action.ts';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { ProgressBar } from '#shared/ui/progress-bar.tsx';
import { countOf, DELIVERY_STATUSES, DELIVERY_TONES } from './progress.ts';
import { useCampaignTexts } from './texts.ts';

interface ResendProps {
  id: string;
  status: 'failed' | 'uncertain';
  count: number;
  recipientId?: string;
}

export function ResendButton({ id, status, count, recipientId }: ResendProps): ReactNode {
  const t = useCampaignTexts();
  const act = useAction();
  const [, resend] = useCampaignResendMutation();
  return (
    <ConfirmButton
      isSmall
      title={t('resend.title', { count })}
      consequence={t(`resend.consequence.${status}`)}
      confirmLabel={t('resend.one')}
      onConfirm={() => act(resend({ id, input: { status, recipientId } }), t('resend.done'))}
    >
      {recipientId ? t('resend.one') : t(`resend.${status}`, { count })}
    </ConfirmButton>
  );
}

export function DeliveryCard({ campaign }: { campaign: CampaignDetailsFragment }): ReactNode {
  const t = useCampaignTexts();
  const act = useAction();
  const [, cancel] = useCampaignCancelMutation();
  const { id, status, channel, reach } = campaign;
  const done = countOf(campaign) - countOf(campaign, ['queued', 'sending']);
  const present = DELIVERY_STATUSES.filter((each) => countOf(campaign, [each]) > 0);
  const resendable = status === 'cancelled' ? [] : present.filter((each) => each === 'failed' || each === 'uncertain');
  return (
    <Card title={t('delivery.title')} description={t(`delivery.about.${channel}`)}>
      <div className="grid gap-5">
        {status === 'sending' && (
          <ProgressBar
            label={t('progress', { done, total: reach.copies })}
            fraction={done / Math.max(1, reach.copies)}
          />
        )}
        <dl className="flex flex-wrap gap-x-10 gap-y-3">
          {present.map((each) => (
            <div
              key={each}
              className={`flex flex-col-reverse ${DELIVERY_TONES[each] === 'error' ? 'text-danger' : ''}`}
            >
              <dt>{t(`deliveries.${each}`)}</dt>
              <dd className="font-display text-3xl">{countOf(campaign, [each])}</dd>
            </div>
          ))}
        </dl>
        <div className="flex flex-wrap gap-2 empty:hidden">
          {resendable.map((each) => (
            <ResendButton key={each} id={id} status={each} count={countOf(campaign, [each])} />
          ))}
          {status === 'sending' && (
            <ConfirmButton
              isSmall
              className="text-danger"
              title={t('stop.title')}
              consequence={t('stop.consequence')}
              confirmLabel={t('stop.button')}
              isCancellation
              onConfirm={() => act(cancel({ id }), t('stop.done'))}
            >
              {t('stop.button')}
            </ConfirmButton>
          )}
        </div>
      </div>
    </Card>
  );
}
