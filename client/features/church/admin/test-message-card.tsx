import { useEffect, useState, type ReactNode } from 'react';
import { useTestMessageQuery, useTestMessageSendMutation, type Channel } from '#generated/church-settings.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useUnsent } from '#shared/church/use-unsent.ts';
import { EmailField, PhoneField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useChurchAdminTexts } from './texts.ts';

const WAITING_PAUSE_MS = 1000;
const CARRIER_PAUSE_MS = 5000;

function Outcome({ id, channel }: { id: string; channel: Channel }): ReactNode {
  const t = useChurchAdminTexts();
  const query = useTestMessageQuery({ variables: { id } });
  const [{ data }, refetch] = query;
  const status = data?.testMessage?.status;
  const isWaiting = status === 'queued' || status === 'sending';
  // A carrier can still refuse a text that Twilio took.
  const pause = isWaiting ? WAITING_PAUSE_MS : channel === 'text' && status === 'sent' && CARRIER_PAUSE_MS;
  useEffect(() => {
    if (!pause) return;
    const timer = setInterval(() => refetch({ requestPolicy: 'network-only' }), pause);
    return () => clearInterval(timer);
  }, [pause, refetch]);
  const tone =
    status === 'sent' || status === 'delivered' ? 'success' : isWaiting || status === 'printed' ? 'info' : 'error';
  return (
    <Loaded query={query} placeholder={<Skeleton count={1} />}>
      {({ testMessage: message }) =>
        message && (
          <Notice tone={tone}>
            <p className="font-semibold">{message.label}</p>
            <p>{status === 'sent' ? t(`test.${channel}.sent`) : message.explanation}</p>
          </Notice>
        )
      }
    </Loaded>
  );
}

export function TestMessageCard({ channel }: { channel: Channel }): ReactNode {
  const t = useChurchAdminTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  const unsent = useUnsent();
  const [, send] = useTestMessageSendMutation();
  const [id, setId] = useState<string | null>(null);
  const form = useForm({
    initial: { to: '' },
    send: ({ to }) => send({ channel, to }, { refetch: false }),
    onSuccess: ({ messageId }) => setId(messageId),
    onFailure: () => setId(null),
  });
  const isConnected = channel === 'email' ? sendsEmail : sendsTexts;
  const Field = channel === 'email' ? EmailField : PhoneField;
  return (
    <Card
      title={t(`test.${channel}.title`)}
      description={isConnected ? t(`test.${channel}.on`) : unsent(t(`test.${channel}.off`))}
    >
      <Form form={form}>
        <Field {...form.field('to')} label={t(`test.${channel}.to`)} />
        <SubmitButton form={form} variant="outline" className="justify-self-start">
          {t(`test.${channel}.send`)}
        </SubmitButton>
        <div role="status" className="empty:-mt-5">
          {id && <Outcome key={id} {...{ id, channel }} />}
        </div>
      </Form>
    </Card>
  );
}
