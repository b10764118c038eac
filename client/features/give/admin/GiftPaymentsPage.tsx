import { CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useGiftPaymentRefundMutation,
  useGiftPaymentsQuery,
  type GiftPaymentsQuery,
} from '#generated/online-giving.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { usePolling } from '#shared/api/use-polling.ts';
import { formatDollars } from '#shared/format.ts';
import { PaymentBadge } from '#shared/checkout/counter/payment-badge.tsx';
import { RefundDialog } from '#shared/checkout/counter/refund-dialog.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { DayOf, DonorCell, NotConnectedNotice } from './parts.tsx';
import { useOnlineAdminTexts } from './texts.ts';

type Payment = GiftPaymentsQuery['giftPayments']['nodes'][number];

const FILTERS = ['all', 'failed', 'recentlyFailed', 'processing', 'takenBack', 'refundFailed'] as const;
const TAKEN_BACK = ['refundedCents', 'refundingCents', 'disputedCents'] as const;

function Standing({ state }: Payment): ReactNode {
  const t = useOnlineAdminTexts();
  return (
    <>
      <PaymentBadge status={state.status} />
      {TAKEN_BACK.filter((kind) => state[kind] > 0).map((kind) => (
        <span key={kind} className="text-soft block text-sm">
          {t(`payments.${kind}`, { amount: formatDollars(state[kind]) })}
        </span>
      ))}
      {state.hasRefundFailed && <span className="text-danger block text-sm">{t('refund.failed')}</span>}
    </>
  );
}

export default function GiftPaymentsPage(): ReactNode {
  const t = useOnlineAdminTexts();
  const { page, choice } = useListParams();
  const [refunding, setRefunding] = useState<Payment>();
  const [, refund] = useGiftPaymentRefundMutation();
  const filter = choice('show', FILTERS) ?? 'all';
  const query = useGiftPaymentsQuery({ variables: { ...page, filter } });
  usePolling(query[1], 5);
  return (
    <>
      <ListPage
        title={t('payments.title')}
        description={t('payments.description')}
        intro={<NotConnectedNotice />}
        query={query}
        isSearchable
        filters={[
          {
            param: 'show',
            label: t('show'),
            choices: FILTERS.map((value) => ({ value, label: t(`payments.filter.${value}`) })),
          },
        ]}
        empty={{ icon: CreditCard, title: t('payments.none'), description: t('payments.noneHint') }}
        columns={[
          { title: t('donor'), cell: ({ donor }) => <DonorCell {...donor} /> },
          { title: t('date'), cell: ({ createdAt }) => <DayOf instant={createdAt} /> },
          {
            title: t('amount'),
            cell: ({ state, frequency }) => t(`amountEvery.${frequency}`, { amount: formatDollars(state.cents) }),
          },
          { title: t('status'), cell: (payment) => <Standing {...payment} /> },
          {
            cell: (payment) =>
              payment.state.refundableCents > 0 && (
                <Button isSmall onClick={() => setRefunding(payment)}>
                  {t('refund.start')}
                </Button>
              ),
          },
        ]}
      />
      {refunding && (
        <RefundDialog
          paysOnline
          title={t('refund.title', { name: refunding.donor.name ?? t('nameless') })}
          refundableCents={refunding.state.refundableCents}
          send={(cents) => refund({ id: refunding.id, cents: cents ?? 0 })}
          onClose={() => setRefunding(undefined)}
        >
          {() => <p>{t('refund.consequence')}</p>}
        </RefundDialog>
      )}
    </>
  );
}
