import { MapPin, MessageSquareText, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { directionsUrl, useChurch } from './church.tsx';

const ROW = 'tap items-start gap-3 py-2 underline-offset-4 hover:underline';
const ICON = 'text-accent mt-1 size-5';

/** Five letters, so that "dominical" counts as "domingo". */
const namesDay = (name: string, day: string): boolean => name.toLowerCase().includes(day.slice(0, 5).toLowerCase());

export function ServiceTimes({ className = '' }: { className?: string }): ReactNode {
  const { serviceTimes } = useChurch();
  const format = useFormat();
  return (
    <dl className={`divide-line divide-y ${className}`}>
      {serviceTimes.map(({ id, name, weekday, time }) => (
        <div key={id} className="flex flex-wrap items-baseline justify-between gap-x-5 py-3">
          <dt className="flex-[1_1_8rem] leading-snug">
            {name}
            {!namesDay(name, format.weekday(weekday)) && (
              <span className="text-soft block text-sm">{format.weekday(weekday)}</span>
            )}
          </dt>
          <dd className="font-display text-xl">{format.clockTime(time)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The street address on one line, which opens directions. */
export function DirectionsLink({ className = '' }: { className?: string }): ReactNode {
  const church = useChurch();
  return (
    <a
      href={directionsUrl(church)}
      target="_blank"
      rel="noreferrer"
      className={`tap leading-snug underline decoration-1 underline-offset-4 ${className}`}
    >
      <MapPin className="text-accent size-5" /> {`${church.street}, ${church.city}`}
    </a>
  );
}

export function ContactLinks(): ReactNode {
  const t = useCommonTexts();
  const church = useChurch();
  const phone = formatPhone(church.phone);
  return (
    <ul>
      <li>
        <a className={ROW} href={directionsUrl(church)} target="_blank" rel="noreferrer">
          <MapPin className={ICON} />
          <span>
            {church.street}
            <br />
            {`${church.city}, ${church.region} ${church.postalCode}`}
          </span>
        </a>
      </li>
      <li>
        <a className={ROW} href={`tel:${church.phone}`}>
          <Phone className={ICON} />
          {phone}
        </a>
      </li>
      <li>
        <a className={ROW} href={`sms:${church.phone}?&body=${t('textKeyword')}`}>
          <MessageSquareText className={ICON} />
          <span>
            {t('textHome', { keyword: t('textKeyword') })} <span className="inline-block">{phone}</span>
          </span>
        </a>
        <p className="text-soft max-w-[46ch] pl-8 text-sm">{t('textDisclosure', { church: church.name })}</p>
      </li>
    </ul>
  );
}
