import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useNextEventsQuery } from '#generated/next-events.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { DateTile } from '../dates/date-tile.tsx';
import { useDateTexts } from '../dates/texts.ts';
import { datePath, useWhen } from '../dates/when.ts';

/** For the home page, which says nothing of events while there are none. */
export function NextEvents(): ReactNode {
  const t = useDateTexts();
  const when = useWhen();
  const query = useNextEventsQuery();
  if (query[0].data?.nextEvents.length === 0) return null;
  return (
    <section aria-label={t('next.title')} className="bg-sand band">
      <div className="shell grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-[2fr_3fr]">
        <div>
          <SectionHeading eyebrow={t('next.eyebrow')} title={t('next.title')} lead={t('next.lead')} />
          <ButtonLink to="/events" className="mt-7">
            {t('next.all')}
          </ButtonLink>
        </div>
        <Loaded query={query}>
          {({ nextEvents }) => (
            <ul className="divide-line divide-y">
              {nextEvents.map((date) => (
                <li key={date.id}>
                  <Link to={datePath(date)} className="group flex items-center gap-4 py-5 sm:gap-6">
                    <DateTile day={date.day} className="on-ink" />
                    <span className="min-w-0 flex-1">
                      <span className="font-display block text-xl leading-tight underline-offset-4 group-hover:underline sm:text-2xl">
                        {date.event.title}
                      </span>
                      <span className="text-soft mt-1 block text-base">
                        <Facts>{[when.day(date.day), when.hours(date)]}</Facts>
                      </span>
                    </span>
                    {date.event.image && (
                      <Picture
                        image={date.event.image}
                        alt=""
                        sizes="128px"
                        className="h-24 w-32 rounded-xl object-cover max-sm:hidden"
                      />
                    )}
                  </Link>
                </li>
              ))}
            </ul>
          )}
        </Loaded>
      </div>
    </section>
  );
}
