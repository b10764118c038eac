import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useLinkedRecurringGiftQuery, useRecurringGiftLinkRequestMutation } from '#generated/own-giving.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone } from '#shared/format.ts';
import { EmailField } from '#shared/forms/fields.tsx';
import { Form, SubmitButton } from '#shared/forms/form.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { LinkPage } from '../own/link-page.tsx';
import { RecurringGift } from '../own/recurring-gift.tsx';
import { useOwnGivingTexts } from '../own/texts.ts';

function LinkRequest({ isLinkWrong = false }: { isLinkWrong?: boolean }): ReactNode {
  const t = useOwnGivingTexts();
  const { sendsEmail, phone } = useChurch();
  const [, request] = useRecurringGiftLinkRequestMutation();
  const [sentTo, setSentTo] = useState<string>();
  const form = useForm({
    initial: { email: '' },
    send: (values) => request(values, { refetch: false }),
    onSuccess: (_, { email }) => setSentTo(email),
    onFailure: () => setSentTo(undefined),
  });
  return (
    <Form form={form}>
      {isLinkWrong && <Notice tone="error">{t('link.wrong')}</Notice>}
      <div>
        <h2 className="text-2xl">{t('link.title')}</h2>
        <p className="text-soft mt-1">{t('link.lead')}</p>
      </div>
      {sendsEmail ? (
        <>
          <EmailField {...form.field('email')} />
          <SubmitButton form={form}>{t('link.send')}</SubmitButton>
        </>
      ) : (
        <Notice>{t('link.noEmail', { phone: formatPhone(phone) })}</Notice>
      )}
      <div role="status" className="empty:hidden">
        {sentTo && <Notice tone="success">{t('link.sent', { email: sentTo })}</Notice>}
      </div>
      <p className="text-soft text-base">
        {t('link.member')}{' '}
        <Link to="/give/history" className="link">
          {t('seeMine')}
        </Link>
      </p>
    </Form>
  );
}

function Linked({ token }: { token: string }): ReactNode {
  const query = useLinkedRecurringGiftQuery({ variables: { token }, requestPolicy: 'network-only' });
  // A new card is tried a moment after the donor comes back from Stripe.
  usePolling(query[1], 5);
  return (
    <Loaded query={query}>
      {({ recurringGift }) =>
        recurringGift ? <RecurringGift gift={recurringGift} token={token} /> : <LinkRequest isLinkWrong />
      }
    </Loaded>
  );
}

export default function RecurringGiftPage(): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <LinkPage title={t('recurring.title')} description={t('recurring.description')}>
      {(token) => (token ? <Linked token={token} /> : <LinkRequest />)}
    </LinkPage>
  );
}
