import { CalendarPlus, Receipt, TicketX, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useRsvpQuery, type OpenRsvpFragment } from '#generated/rsvp.ts';
import { ActingFor } from '#shared/acting/acting.tsx';
import { formatDollars } from '#shared/format.ts';
import { useEndAttempt } from '#shared/checkout/attempt.ts';
import { useWatchPayment } from '#shared/checkout/checkout.ts';
import { UnpaidOrder } from '#shared/checkout/unpaid/unpaid-order.tsx';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { EmptyState, Loaded, LoadingPage } from '#shared/ui/states.tsx';
import { useHydrated } from '#shared/use-hydrated.ts';
import { DateFacts, FACT, useCalendarPath } from '../components/date-facts.tsx';
import { MyRsvps } from '../components/my-rsvps.tsx';
import { datePath } from '../dates/when.ts';
import { RsvpActions } from '../own/rsvp-actions.tsx';
import { rsvpPath } from '../own/rsvp-path.ts';
import { useOwnRsvpTexts } from '../own/texts.ts';
import { useEventTexts } from '../texts.ts';

interface Props {
  rsvp: OpenRsvpFragment;
}

function Money({ rsvp: { balance, status } }: Props): ReactNode {
  const t = useOwnRsvpTexts();
  const { priceCents, dueCents, refundedCents, refundingCents, overpaidCents } = balance;
  const amounts = [
    ['paid', priceCents - dueCents],
    [status === 'held' ? 'due' : 'dueAtDoor', dueCents],
    ['refunding', refundingCents],
    ['refunded', refundedCents - refundingCents],
    ['overpaid', overpaidCents],
  ] as const;
  const lines = amounts
    .filter(([, cents]) => cents > 0)
    .map(([name, cents]) => t(`money.${name}`, { amount: formatDollars(cents) }));
  if (lines.length === 0) return null;
  return (
    <li className={FACT}>
      <Receipt />
      <div>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
    </li>
  );
}

function useStanding({ status, ending, waitlistPlace, checkedInAt, date }: OpenRsvpFragment): string {
  const t = useOwnRsvpTexts();
  const site = useEventTexts();
  if (ending) return t(`ending.${ending}`);
  if (date.isOver) return site('dateOver');
  if (status === 'waitlisted') return t('waiting', { place: waitlistPlace ?? 1 });
  if (status === 'held') return t('holding');
  return t(checkedInAt ? 'checkedIn' : 'confirmed');
}

function Ticket({ rsvp }: Props): ReactNode {
  const t = useOwnRsvpTexts();
  const calendarPath = useCalendarPath();
  const { date, status, qrCode } = rsvp;
  const site = useEventTexts();
  const title = site(`rsvp.title.${rsvp.ending === 'dateCancelled' ? 'dateCancelled' : status}`);
  return (
    <>
      <PageHeader isUnlisted title={title} description={useStanding(rsvp)} />
      <div className="shell pt-4 pb-20">
        <ActingFor token={rsvp.token} className="mb-5 max-w-4xl" />
        <div className="card flex max-w-4xl gap-8 max-md:flex-col">
          <div className="grid min-w-0 flex-1 grid-cols-1 content-start gap-6">
            <h2 className="text-3xl">
              <Link to={datePath(date)} className="underline-offset-4 hover:underline">
                {date.event.title}
              </Link>
            </h2>
            {date.note && <Notice>{date.note}</Notice>}
            <DateFacts date={date}>
              <li className={FACT}>
                <Users />
                <div>
                  <p>
                    {rsvp.name} · {site('people', { count: rsvp.partySize })}
                  </p>
                  {rsvp.answers.map(({ questionId, question, value }) => (
                    <p key={questionId} className="text-soft text-base">
                      {question} <b>{value}</b>
                    </p>
                  ))}
                </div>
              </li>
              <Money rsvp={rsvp} />
            </DateFacts>
            {status === 'held' && <UnpaidOrder path={rsvpPath(rsvp)} place="door" />}
            <RsvpActions rsvp={rsvp} />
            {status === 'cancelled' && (
              <ButtonLink className="justify-self-start" to={date.isRsvpOpen ? datePath(date) : '/events'}>
                {date.isRsvpOpen ? t('again') : site('seeWhatIsComing')}
              </ButtonLink>
            )}
          </div>
          {qrCode && !date.isOver && (
            <div className="border-ink/30 grid content-center justify-items-center gap-1 border-dashed text-center max-md:border-t max-md:pt-6 md:w-72 md:border-l md:pl-8">
              <img src={qrCode} alt={t('qrCode')} width={240} height={240} />
              <p className="text-soft text-base">{t('showAtDoor')}</p>
              <a href={calendarPath(date.event.slug, date.id)} className="link tap text-base">
                <CalendarPlus className="size-5" /> {site('addToCalendar')}
              </a>
            </div>
          )}
        </div>
        {rsvp.isChangeable && <p className="text-soft mt-4 text-base">{t('keepLink')}</p>}
      </div>
    </>
  );
}

function WithoutRsvp({ hasLink }: { hasLink: boolean }): ReactNode {
  const t = useOwnRsvpTexts();
  const site = useEventTexts();
  const isMember = useSession().status === 'member';
  return (
    <>
      <PageHeader isUnlisted title={t('pageTitle')} description={t('pageDescription')} />
      <div className="shell pb-20">
        {isMember && !hasLink ? (
          <MyRsvps limit={Infinity} />
        ) : (
          <EmptyState icon={TicketX} title={t('missing')} description={t('missingHint')}>
            <ButtonLink to="/events">{site('seeWhatIsComing')}</ButtonLink>
          </EmptyState>
        )}
      </div>
    </>
  );
}

export default function RsvpPage(): ReactNode {
  const t = useOwnRsvpTexts();
  const isHydrated = useHydrated();
  const token = new URLSearchParams(useLocation().hash.slice(1)).get('token') ?? '';
  const query = useRsvpQuery({ variables: { token }, pause: !token || !isHydrated });
  const { status, balance } = query[0].data?.eventRsvp ?? {};
  useWatchPayment(status === 'held' || balance?.refundingCents ? 'open' : null, query[1]);
  useEndAttempt(token, status === 'confirmed' || status === 'waitlisted');
  // The server never sees the token, so what it sends is the same for everyone.
  const waiting = (
    <>
      <PageHeader isUnlisted title={t('pageTitle')} description={t('pageDescription')} />
      <LoadingPage />
    </>
  );
  if (!isHydrated) return waiting;
  if (!token) return <WithoutRsvp hasLink={false} />;
  return (
    <Loaded query={query} placeholder={waiting}>
      {({ eventRsvp }) => (eventRsvp ? <Ticket rsvp={eventRsvp} /> : <WithoutRsvp hasLink />)}
    </Loaded>
  );
}
