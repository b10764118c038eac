import { CalendarDays, MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { directionsUrl, useChurch } from '#shared/church/church.tsx';
import { capitalised, useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useWhen, type Timing } from '../dates/when.ts';

export const FACT = 'flex gap-3 leading-snug [&>svg]:text-accent [&>svg]:mt-0.5 [&>svg]:size-6 [&>:last-child]:min-w-0';

export function useCalendarPath(): (slug: string, dateId?: string) => string {
  const { language } = useLanguage();
  return (slug, dateId) => `/events/${slug}/calendar.ics?${dateId ? `date=${dateId}&` : ''}lng=${language}`;
}

/** When and where. A place with a number in it is taken for an address; "Fellowship hall" would find nothing on a map. */
export function DateFacts({ date, children }: { date: Timing & { place: string }; children?: ReactNode }): ReactNode {
  const [church, when, format] = [useChurch(), useWhen(), useFormat()];
  const { place } = date;
  const elsewhere =
    /\d{2,} \p{L}/u.test(place) && `https://www.google.com/maps/dir/?api=1&destination=${encodeURIComponent(place)}`;
  const directions = place ? elsewhere : directionsUrl(church);
  return (
    <ul className="grid grid-cols-1 gap-4">
      <li className={FACT}>
        <CalendarDays />
        <span>
          <span className="block font-semibold">{capitalised(format.day(date.day, 'full'))}</span>
          <span className="text-soft">{when.hours(date)}</span>
        </span>
      </li>
      <li className={FACT}>
        <MapPin />
        {directions ? (
          <a
            href={directions}
            target="_blank"
            rel="noreferrer"
            className="-my-2.5 py-2.5 underline decoration-1 underline-offset-4"
          >
            {place || `${church.street}, ${church.city}`}
          </a>
        ) : (
          <span>{place}</span>
        )}
      </li>
      {children}
    </ul>
  );
}
