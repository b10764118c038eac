import { use, useState, type ReactNode } from 'react';
import {
  useCampaignCancelMutation,
  useCampaignScheduleMutation,
  useCampaignSendMutation,
  useCampaignTestMutation,
  type CampaignDetailsFragment,
} from '#generated/campaigns.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { useZoneName } from '#shared/church/use-zone-name.ts';
import { formatPhone, useFormat, wallClock } from '#shared/format.ts';
import { TextField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ReadOnly } from '#shared/ui/read-only.ts';
import { showToast } from '#shared/ui/toasts.tsx';
import { useCampaignTexts } from './texts.ts';

interface Props {
  campaign: CampaignDetailsFragment;
}

const DAY_MS = 86_400_000;

export function TestCard({ campaign: { id, channel } }: Props): ReactNode {
  const t = useCampaignTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  const unsent = useUnsent();
  const [, test] = useCampaignTestMutation();
  const isSent = channel === 'email' ? sendsEmail : sendsTexts;
  const form = useForm({
    initial: { to: '' },
    send: ({ to }) => test({ id, to }, { refetch: false }),
    onSuccess: ({ to }) =>
      showToast({ title: isSent ? t('test.sent', { to: formatPhone(to ?? '') }) : unsent(t('test.notSent')) }),
  });
  return (
    <Card title={t('test.title')}>
      <Form form={form}>
        <TextField
          {...form.field('to')}
          type={channel === 'email' ? 'email' : 'tel'}
          label={t('test.to')}
          hint={t(`test.hint.${channel}`)}
        />
        <SubmitButton form={form} variant="outline" className="justify-self-start">
          {t('test.send')}
        </SubmitButton>
      </Form>
    </Card>
  );
}

export function SendCard({ campaign: { id, version, channel, sendAt, reach } }: Props): ReactNode {
  const t = useCampaignTexts();
  const act = useAction();
  const format = useFormat();
  const { timeZone } = useChurch();
  const [, schedule] = useCampaignScheduleMutation();
  const [, send] = useCampaignSendMutation();
  const [, cancel] = useCampaignCancelMutation();
  const [tomorrow] = useState(() => wallClock(Date.now() + DAY_MS, timeZone).slice(0, 10));
  const [day = tomorrow, time = '09:00'] = sendAt ? wallClock(sendAt, timeZone).split('T') : [];
  const form = useForm({
    initial: { day, time },
    send: (input) => schedule({ id, version, input }),
    onSuccess: () => showToast({ title: t('send.scheduled') }),
  });
  const zone = useZoneName();
  // The suggested time would read as a schedule.
  if (use(ReadOnly) && !sendAt) return null;
  return (
    <Card title={t('send.title')} description={t('send.zone', { zone })}>
      <Form form={form}>
        {sendAt && (
          <Notice tone="success">
            <p className="font-semibold">{t('send.goesAt', { when: format.instant(sendAt) })}</p>
            <Button isSmall className="mt-2" onClick={() => void act(cancel({ id }), t('send.unscheduled'))}>
              {t('send.unschedule')}
            </Button>
          </Notice>
        )}
        <div className="grid grid-cols-[repeat(auto-fit,minmax(min(9rem,100%),1fr))] gap-4">
          <TextField {...form.field('day')} type="date" label={t('send.day')} />
          <TextField {...form.field('time')} type="time" label={t('send.time')} />
        </div>
        <div className="flex flex-wrap gap-3">
          <SubmitButton form={form}>{t(sendAt ? 'send.reschedule' : 'send.schedule')}</SubmitButton>
          <ConfirmButton
            title={t('send.nowTitle', { copies: t(`copies.${channel}`, { count: reach.copies }) })}
            consequence={t('send.nowConsequence')}
            confirmLabel={t('send.now')}
            disabled={reach.copies === 0}
            onConfirm={() => act(send({ id, version }), t('send.started'))}
          >
            {t('send.now')}
          </ConfirmButton>
        </div>
      </Form>
    </Card>
  );
}
