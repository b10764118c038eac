import { ArrowRight, CalendarPlus, Phone, Repeat, Share2, Ticket } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { useEventPageQuery, type ShownEventFragment } from '#generated/event.ts';
import { useAttemptPath } from '#shared/checkout/attempt.ts';
import { useChurch } from '#shared/church/church.tsx';
import { ErrorBoundary } from '#shared/errors/error-boundary.tsx';
import { formatDollars, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import NotFoundPage from '#shared/routing/NotFoundPage.tsx';
import { PageMeta } from '#shared/routing/page-meta.tsx';
import { useSession } from '#shared/session/session.tsx';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { Loaded, LoadingPage, Skeleton } from '#shared/ui/states.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { useRuleWords } from '../dates/rule-words.ts';
import { datePath, useWhen } from '../dates/when.ts';
import { eventData } from '../event-data.ts';
import { useEventTexts } from '../texts.ts';
import { DateFacts, FACT, useCalendarPath } from './date-facts.tsx';

const ResumeCheckout = lazy(() => import('#shared/checkout/unpaid/unpaid-order.tsx'));
const RsvpPanel = lazy(() => import('./rsvp-panel.tsx'));

type Shown = ShownEventFragment;

interface Props {
  /** What another kind of event shows in place of the RSVP form. */
  sections?: Partial<Record<Shown['kind'], (event: Shown) => ReactNode>>;
}

function ShareButton({ event }: { event: Shown }): ReactNode {
  const t = useEventTexts();
  const url = `${useChurch().siteUrl}${datePath({ id: event.date.id, event })}&lng=${useLanguage().language}`;
  async function share(): Promise<void> {
    try {
      if (typeof navigator.share === 'function') return await navigator.share({ title: event.title, url });
      await navigator.clipboard.writeText(url);
      showToast({ title: t('linkCopied') });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError'))
        showToast({ title: t('copyThisLink'), description: url });
    }
  }
  return (
    <Button isSmall onClick={() => void share()}>
      <Share2 className="size-5" /> {t('share')}
    </Button>
  );
}

function Opening({ event }: { event: Shown }): ReactNode {
  const t = useEventTexts();
  const calendarPath = useCalendarPath();
  const { date, image, category } = event;
  const rule = useRuleWords()(date.rule);
  return (
    <div className="on-ink pt-6 pb-12">
      <div className="shell grid grid-cols-1 items-center gap-x-16 gap-y-7 md:grid-cols-[3fr_2fr]">
        {image && (
          <div className="arch border-accent/40 mx-auto w-full max-w-[260px] border p-2 md:order-last md:max-w-[360px] md:p-2.5">
            <Picture
              image={image}
              alt=""
              loading="eager"
              sizes="(min-width: 768px) 560px, 300px"
              className="arch aspect-8/7 w-full rounded-b-xl object-cover md:aspect-square"
            />
          </div>
        )}
        <div>
          {category && <p className="eyebrow mb-3">{t(`category.${category}`)}</p>}
          <h1 className="text-title mb-6 md:text-5xl">{event.title}</h1>
          {date.isCancelled && (
            <p className="mb-5">
              <Badge tone="error">{t('cancelled')}</Badge>
            </p>
          )}
          <DateFacts date={date}>
            {rule && (
              <li className={FACT}>
                <Repeat />
                <span>{rule}</span>
              </li>
            )}
            {event.priceCents > 0 && (
              <li className={FACT}>
                <Ticket />
                <span>{t('eachPerson', { price: formatDollars(event.priceCents) })}</span>
              </li>
            )}
          </DateFacts>
          <div className="mt-7 flex flex-wrap gap-3">
            {event.kind === 'ordinary' && date.isRsvpOpen && (
              <a href="#join" className={buttonClass({ variant: 'primary', className: 'max-sm:w-full lg:hidden' })}>
                {t('saveASeat')}
              </a>
            )}
            {!date.isCancelled && !date.isOver && (
              <a href={calendarPath(event.slug, date.id)} className={buttonClass({ isSmall: true })}>
                <CalendarPlus className="size-5" /> {t('addToCalendar')}
              </a>
            )}
            <ShareButton event={event} />
          </div>
        </div>
      </div>
    </div>
  );
}

function OtherDates({ event }: { event: Shown }): ReactNode {
  const t = useEventTexts();
  const [when, calendarPath] = [useWhen(), useCalendarPath()];
  if (!event.comingDates.some(({ id }) => id !== event.date.id)) return null;
  return (
    <section>
      <h2 className="mb-3 text-2xl">{t('comingDates')}</h2>
      <ul className="divide-line border-line divide-y border-y">
        {event.comingDates.map((date) => (
          <li key={date.id}>
            <Link
              to={datePath({ id: date.id, event })}
              aria-current={date.id === event.date.id}
              className="aria-[current=true]:bg-sand flex min-h-12 flex-wrap items-center justify-between gap-x-4 px-3 py-2 text-base hover:underline"
            >
              <span className="font-semibold">{when.day(date.day)}</span>
              {date.isCancelled ? (
                <Badge tone="error">{t('cancelled')}</Badge>
              ) : (
                <span className="text-soft">{when.hours(date)}</span>
              )}
            </Link>
          </li>
        ))}
      </ul>
      <a href={calendarPath(event.slug)} className="link tap mt-2 text-base">
        {t('addEveryDate')}
      </a>
    </section>
  );
}

function Details({ event, sections = {} }: Props & { event: Shown }): ReactNode {
  const t = useEventTexts();
  const [church, when] = [useChurch(), useWhen()];
  const { date, title, image } = event;
  const description = [when.whole(date), event.summary].filter(Boolean).join(' · ');
  const isPast = date.isCancelled || date.isOver;
  const isMember = useSession().status === 'member';
  const justCome = (
    <>
      <h2 className="text-2xl">{t('justCome')}</h2>
      <p className="text-soft mt-2">{t('justComeHint')}</p>
    </>
  );
  const heldPath = useAttemptPath(date.id);
  const panel = event.takesRsvps || isMember ? <RsvpPanel key={date.id} event={event} justCome={justCome} /> : justCome;
  const ordinary = !isPast && event.kind === 'ordinary' && (
    <div className="card">
      {heldPath ? (
        <ResumeCheckout path={heldPath} place="door">
          {panel}
        </ResumeCheckout>
      ) : (
        panel
      )}
    </div>
  );
  return (
    <>
      <PageMeta {...{ title, description, image }} structuredData={eventData(event, church)} />
      <Opening event={event} />
      <div className="shell grid grid-cols-1 items-start gap-x-16 gap-y-10 pt-10 pb-20 md:pt-14 lg:grid-cols-[6fr_5fr] lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-6 empty:hidden">
          {(isPast || date.note) && (
            <Notice>
              {isPast && <p className="font-semibold">{t(date.isCancelled ? 'dateCancelled' : 'dateOver')}</p>}
              {date.note && <p>{date.note}</p>}
              {isPast && (
                <Link to="/events" className="link tap">
                  {t('seeWhatIsComing')}
                </Link>
              )}
            </Notice>
          )}
          {event.descriptionHtml && <FormattedText html={event.descriptionHtml} className="md:text-lead" />}
        </div>
        <div id="join" className="min-w-0 empty:hidden lg:col-start-2 lg:row-span-2 lg:row-start-1">
          <ErrorBoundary level="section">
            <Suspense fallback={<Skeleton />}>{sections[event.kind]?.(event) ?? ordinary}</Suspense>
          </ErrorBoundary>
        </div>
        <div className="grid grid-cols-1 gap-10">
          <OtherDates event={event} />
          <section className="bg-sand rounded-3xl p-6 sm:p-8">
            <h2 className="text-2xl">{t('help.title')}</h2>
            <p className="text-soft mt-2">{t('help.text')}</p>
            <div className="mt-2 flex flex-wrap gap-x-8">
              <a href={`tel:${church.phone}`} className="link tap">
                <Phone className="size-5" /> {formatPhone(church.phone)}
              </a>
              <Link to="/events" className="link tap">
                {t('help.calendar')} <ArrowRight className="size-5" />
              </Link>
            </div>
          </section>
        </div>
      </div>
    </>
  );
}

export function EventDetails(props: Props): ReactNode {
  const { slug = '' } = useParams();
  const [params] = useSearchParams();
  return (
    <Loaded
      query={useEventPageQuery({ variables: { slug, dateId: params.get('date') } })}
      placeholder={<LoadingPage />}
    >
      {({ event }) => (event ? <Details event={event} {...props} /> : <NotFoundPage />)}
    </Loaded>
  );
}
