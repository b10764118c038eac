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
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { MoneyField } from '#shared/forms/money-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { PaymentBadge } from '#shared/checkout/counter/payment-badge.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { DayOf, DonorCell, NotConnectedNotice } from './parts.tsx';
import { useOnlineAdminTexts } from './texts.ts';

type Payment = GiftPaymentsQuery['giftPayments']['nodes'][number];

const FILTERS = ['all', 'failed', 'recentlyFailed', 'processing', 'takenBack'] as const;
const TAKEN_BACK = ['refundedCents', 'refundingCents', 'disputedCents'] as const;

function RefundDialog({
  payment: { id, donor, state },
  onClose,
}: {
  payment: Payment;
  onClose: () => void;
}): ReactNode {
  const t = useOnlineAdminTexts();
  const [, refund] = useGiftPaymentRefundMutation();
  const initial: { cents: number | null } = { cents: state.refundableCents };
  const form = useForm({
    initial,
    send: ({ cents }) => refund({ id, cents: cents ?? 0 }),
    onSuccess() {
      showToast({ title: t('refund.asked') });
      onClose();
    },
  });
  return (
    <FormDialog
      title={t('refund.title', { name: donor.name ?? t('nameless') })}
      submitLabel={t('refund.confirm')}
      form={form}
      onClose={onClose}
    >
      <p>{t('refund.consequence')}</p>
      <MoneyField
        label={t('amount')}
        hint={t('refund.most', { amount: formatDollars(state.refundableCents) })}
        {...form.field('cents')}
      />
    </FormDialog>
  );
}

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
      {refunding && <RefundDialog payment={refunding} onClose={() => setRefunding(undefined)} />}
    </>
  );
}
