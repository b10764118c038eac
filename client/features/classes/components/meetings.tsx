import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TermFragment } from '#generated/classes.ts';
import { formatDay, useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useClassTexts } from '../texts.ts';

export function Meetings({
  meetings,
  attendedIds = [],
}: {
  meetings: TermFragment['meetings'];
  attendedIds?: string[];
}): ReactNode {
  const t = useClassTexts();
  const format = useFormat();
  const { language } = useLanguage();
  const spoken = (day: string): string => formatDay(day, language, 'near');
  const places = new Set(meetings.map(({ place }) => place));
  return (
    <div>
      {places.size === 1 && (
        <p className="text-soft mb-3 text-base">{t('where', { place: meetings[0]?.place || t('atChurch') })}</p>
      )}
      <ol className="divide-line border-line divide-y border-y">
        {meetings.map(({ id, day, startTime, endTime, place, note, isCancelled, isOver }) => (
          <li
            key={id}
            className={`flex flex-wrap items-baseline justify-between gap-x-4 py-2.5 leading-snug ${isOver || isCancelled ? 'text-soft' : ''}`}
          >
            <span className={`font-semibold first-letter:uppercase ${isCancelled ? 'line-through' : ''}`}>
              {spoken(day)}
            </span>
            {attendedIds.includes(id) ? (
              <span className="text-sage inline-flex items-center gap-1 text-base font-semibold">
                <Check className="size-4" />
                {t('attended')}
              </span>
            ) : (
              <span className="text-soft text-base">
                {isCancelled
                  ? t('noClass')
                  : startTime && endTime && `${format.clockTime(startTime)} – ${format.clockTime(endTime)}`}
              </span>
            )}
            <span className="text-soft w-full text-base empty:hidden">
              {[places.size > 1 && (place || t('atChurch')), note].filter(Boolean).join(' · ')}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
