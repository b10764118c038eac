import { MapPin, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ListedDateFragment } from '#generated/events.ts';
import { formatDollars } from '#shared/format.ts';
import { Facts } from '#shared/ui/facts.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { DateTile } from '../dates/date-tile.tsx';
import { useRuleWords } from '../dates/rule-words.ts';
import { datePath, useWhen } from '../dates/when.ts';
import { useEventTexts } from '../texts.ts';

const FEW_SEATS = 10;

/** An event's later dates in the same list are brief, so that a weekly one does not repeat its picture all the way down. */
function DateRow({ date, isBrief }: { date: ListedDateFragment; isBrief: boolean }): ReactNode {
  const t = useEventTexts();
  const when = useWhen();
  const rule = useRuleWords()(date.rule);
  const { event, seatsLeft, isCancelled } = date;
  return (
    <li>
      <Link
        to={datePath(date)}
        className={`group flex flex-wrap gap-x-4 gap-y-3 sm:gap-x-6 ${isBrief ? 'items-center py-4' : 'py-6'}`}
      >
        <DateTile day={date.day} className={isBrief || isCancelled ? 'bg-sand' : 'on-ink'} />
        <div className="flex min-w-0 flex-[1_1_10rem] gap-x-8 gap-y-4 max-md:flex-col">
          <div className="min-w-0 flex-1">
            <h3
              className={`leading-tight underline-offset-4 group-hover:underline ${isBrief ? 'text-xl' : 'text-2xl'} ${isCancelled ? 'line-through' : ''}`}
            >
              {event.title}
            </h3>
            <p className="mt-1 text-base font-semibold">
              <Facts>{[when.day(date.day), when.hours(date)]}</Facts>
            </p>
            {!isBrief && event.summary && <p className="text-soft measure mt-2 text-base">{event.summary}</p>}
            <p className="text-soft mt-2 flex flex-wrap items-center gap-x-4 gap-y-1.5 text-base empty:hidden">
              {isCancelled && <Badge tone="error">{t('cancelled')}</Badge>}
              {date.isRsvpOpen && seatsLeft !== null && seatsLeft <= FEW_SEATS && (
                <Badge>{seatsLeft === 0 ? t('fullWithWaitlist') : t('seatsLeft', { count: seatsLeft })}</Badge>
              )}
              {!isBrief && event.priceCents > 0 && (
                <Badge>{t('eachPerson', { price: formatDollars(event.priceCents) })}</Badge>
              )}
              {!isBrief && rule && (
                <span className="flex items-center gap-1.5">
                  <Repeat className="size-4" /> {rule}
                </span>
              )}
              {date.place && (
                <span className="flex items-center gap-1.5">
                  <MapPin className="size-4" /> {date.place}
                </span>
              )}
            </p>
          </div>
          {!isBrief && event.image && (
            <Picture
              image={event.image}
              alt=""
              sizes="(min-width: 768px) 240px, 70vw"
              className="aspect-[3/2] w-full self-start rounded-2xl object-cover md:w-60"
            />
          )}
        </div>
      </Link>
    </li>
  );
}

export function DateRows({
  dates,
  among = dates,
}: {
  dates: ListedDateFragment[];
  among?: ListedDateFragment[];
}): ReactNode {
  const isFirst = (date: ListedDateFragment): boolean =>
    among.find(({ event, isCancelled }) => event.id === date.event.id && !isCancelled) === date;
  return (
    <ul className="divide-line divide-y">
      {dates.map((date) => (
        <DateRow key={date.id} date={date} isBrief={!isFirst(date)} />
      ))}
    </ul>
  );
}
