import { Clock, Link2Off, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  useFishFryTicketCancelMutation,
  useFishFryTicketQuery,
  type FishFryTicketQuery,
} from '#generated/fish-fry-ticket.ts';
import { ActingFor } from '#shared/acting/acting.tsx';
import { useAction } from '#shared/api/use-action.ts';
import { directionsUrl, useChurch } from '#shared/church/church.tsx';
import { formatDollars, formatPhone, useFormat } from '#shared/format.ts';
import { useEndAttempt } from '#shared/checkout/attempt.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { UnpaidOrder } from '#shared/checkout/unpaid/unpaid-order.tsx';
import { useLinkToken } from '#shared/routing/use-link-token.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded, Skeleton } from '#shared/ui/states.tsx';
import { Total } from '../components/item-picker.tsx';
import { MoneyBadge } from '../placed/order-parts.tsx';
import { usePlacedTexts } from '../placed/texts.ts';
import { useTicketTexts } from './texts.ts';

type Ticket = NonNullable<FishFryTicketQuery['fishFryTicket']>;

function Pickup({ ticket: { order, date } }: { ticket: Ticket }): ReactNode {
  const format = useFormat();
  const church = useChurch();
  return (
    <div className="grid gap-1">
      <p className="flex gap-3">
        <Clock className="text-accent mt-1 size-5" />
        <span className="font-semibold first-letter:uppercase">
          {format.day(date.day, 'full')}
          {order.pickupTime && ` · ${format.clockTime(order.pickupTime)}`}
        </span>
      </p>
      <p className="flex gap-3">
        <MapPin className="text-accent mt-1 size-5" />
        {date.place || (
          <a href={directionsUrl(church)} target="_blank" rel="noreferrer" className="link">
            {church.street}, {church.city}
          </a>
        )}
      </p>
    </div>
  );
}

function TicketCard({ ticket, token }: { ticket: Ticket; token: string }): ReactNode {
  const t = useTicketTexts();
  const placed = usePlacedTexts();
  const act = useAction();
  const { phone, sendsEmail } = useChurch();
  const [, cancel] = useFishFryTicketCancelMutation();
  const { order, date, canCancel, path } = ticket;
  const navigate = useNavigate();
  const menuPath = `/events/${date.event.slug}?date=${date.id}`;
  async function change(): Promise<void> {
    if (await act(cancel({ token }))) await navigate(menuPath);
  }
  const stage = order.status === 'confirmed' && order.pickedUpAt ? 'pickedUp' : order.status;
  return (
    <div className="card grid grid-cols-1 gap-5 rounded-3xl">
      <div className="flex flex-wrap items-center gap-5">
        {stage === 'confirmed' && (
          <p className="arch on-ink grid min-h-28 min-w-22 place-content-center px-3 pt-5 pb-2 text-center">
            <span className="text-soft text-sm">{t('number')}</span>
            <span className="font-display text-accent text-4xl leading-none">{order.number}</span>
          </p>
        )}
        <div className="min-w-0 flex-[1_1_9rem]">
          <p className="eyebrow">{date.event.title}</p>
          <h2 className="text-3xl" aria-live="polite">
            {t(`${stage}.title`)}
          </h2>
        </div>
      </div>
      {stage === 'held' ? (
        <UnpaidOrder path={path} place="pickup" onChange={change} />
      ) : (
        <p className="text-soft">{date.isCancelled ? `${t('calledOff')} ${date.note}` : t(`${stage}.lead`)}</p>
      )}
      {(stage === 'confirmed' || stage === 'held') && <Pickup ticket={ticket} />}
      <ul className="border-line grid gap-1 border-y py-4">
        {order.lines.map(({ name, quantity, priceCents }, index) => (
          <li key={index} className="flex flex-wrap justify-between gap-x-4">
            <span>
              {quantity} × {name}
            </span>{' '}
            <span className="tabular-nums">{formatDollars(quantity * priceCents)}</span>
          </li>
        ))}
        {order.message && <li className="text-soft text-base whitespace-pre-line italic">{order.message}</li>}
      </ul>
      <div>
        <Total cents={order.totalCents} />
        {stage !== 'held' && <MoneyBadge order={order} />}
        {order.refundedCents > 0 && (
          <p className="text-soft mt-2 text-base">{t('refunded', { amount: formatDollars(order.refundedCents) })}</p>
        )}
      </div>
      {stage === 'confirmed' && !sendsEmail && <Notice>{t('notEmailed')}</Notice>}
      <div className="flex flex-wrap gap-3">
        <ButtonLink isSmall to={menuPath}>
          {t('toMenu')}
        </ButtonLink>
        {canCancel && (
          <ConfirmButton
            isSmall
            variant="quiet"
            className="text-danger"
            title={placed('cancel.title', { number: order.number })}
            consequence={placed(order.money === 'paidOnline' ? 'cancel.refund' : 'cancel.plain')}
            confirmLabel={placed('cancel.confirm')}
            isCancellation
            onConfirm={() => act(cancel({ token }))}
          >
            {placed('cancel.action')}
          </ConfirmButton>
        )}
      </div>
      <p className="text-soft text-base">
        {t('questions')}{' '}
        <a href={`tel:${phone}`} className="link">
          {formatPhone(phone)}
        </a>
      </p>
    </div>
  );
}

function LinkedOrder({ token }: { token: string }): ReactNode {
  const t = useTicketTexts();
  const query = useFishFryTicketQuery({ variables: { token } });
  const order = query[0].data?.fishFryTicket?.order;
  useEndAttempt(token, order?.status === 'confirmed');
  useWatchPayment(order?.status === 'held' || order?.money === 'refunding' ? 'open' : null, query[1]);
  return (
    <Loaded query={query}>
      {({ fishFryTicket: ticket }) =>
        ticket ? (
          <TicketCard ticket={ticket} token={token} />
        ) : (
          <EmptyState icon={Link2Off} title={t('unknownTitle')} description={t('unknownDescription')}>
            <ButtonLink to="/events">{t('toEvents')}</ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export default function FishFryOrderPage(): ReactNode {
  const t = useTicketTexts();
  const token = useLinkToken();
  return (
    <>
      <PageHeader isUnlisted title={t('title')} description={t('description')} />
      <div className="shell max-w-2xl pt-4 pb-16">
        <ActingFor token={token ?? ''} className="mb-5" />
        {token === undefined ? <Skeleton /> : <LinkedOrder token={token} />}
      </div>
    </>
  );
}
