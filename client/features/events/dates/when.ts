import { capitalised, formatClockTime, formatDay } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useDateTexts } from './texts.ts';

export interface Timing {
  day: string;
  endDay: string;
  startTime: string | null;
  endTime: string | null;
}

export function datePath(date: { id: string; event: { slug: string } }): string {
  return `/events/${date.event.slug}?date=${date.id}`;
}

export interface When {
  day: (day: string) => string;
  /** "7:00 PM – 8:15 PM", or where a longer date ends. */
  hours: (timing: Timing) => string;
  whole: (timing: Timing) => string;
}

export function useWhen(): When {
  const t = useDateTexts();
  const { language } = useLanguage();
  const clock = (time: string): string => formatClockTime(time, language).replace(' ', '\u00a0');
  const short = (day: string): string => formatDay(day, language, 'near');
  function hours({ day, endDay, startTime, endTime }: Timing): string {
    if (!startTime || !endTime) return day === endDay ? t('allDay') : t('through', { day: short(endDay) });
    return `${clock(startTime)} – ${day === endDay ? '' : `${short(endDay)}, `}${clock(endTime)}`;
  }
  return {
    day: (day) => capitalised(short(day)),
    hours,
    whole: (timing) => `${capitalised(formatDay(timing.day, language, 'full'))} · ${hours(timing)}`,
  };
}
