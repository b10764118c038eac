import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnRsvpsQuery } from '#generated/rsvp.ts';
import { Card } from '#shared/ui/card.tsx';
import { Facts } from '#shared/ui/facts.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { DateTile } from '../dates/date-tile.tsx';
import { useWhen } from '../dates/when.ts';
import { rsvpPath } from '../own/rsvp-path.ts';
import { useEventTexts } from '../texts.ts';

export function MyRsvps({ limit = 4 }: { limit?: number }): ReactNode {
  const t = useEventTexts();
  const when = useWhen();
  return (
    <Card title={t('mine.title')}>
      <Loaded query={useOwnRsvpsQuery()}>
        {({ viewer: { eventRsvps } }) => (
          <>
            {eventRsvps.length === 0 && <p className="text-soft">{t('mine.empty')}</p>}
            <ul className="grid grid-cols-1 gap-4">
              {eventRsvps.slice(0, limit).map(({ id, date, status, partySize, token }) => (
                <li key={id}>
                  <Link to={rsvpPath({ token })} className="group flex items-center gap-4">
                    <DateTile day={date.day} className="on-ink" />
                    <span className="min-w-0 leading-snug">
                      <span className="font-display block text-xl underline-offset-4 group-hover:underline">
                        {date.event.title}
                      </span>
                      <span className="text-soft block text-base">
                        <Facts>{[when.day(date.day), t('people', { count: partySize })]}</Facts>
                      </span>
                      {status !== 'confirmed' && <Badge>{t(`status.${status}`)}</Badge>}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
            <Link to={eventRsvps.length > limit ? '/events/rsvp' : '/events'} className="link tap mt-2">
              {t(eventRsvps.length > limit ? 'mine.all' : 'seeWhatIsComing')}
            </Link>
          </>
        )}
      </Loaded>
    </Card>
  );
}
