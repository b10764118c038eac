import type { ListedGroupFragment } from '#generated/group-finder.ts';
import { formatDay, useFormat } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { WEEKS } from './choices.ts';
import { useGroupTexts } from './texts.ts';

export const groupPath = ({ id }: { id: string }): string => `/community/groups/${id}`;

export interface Wording {
  schedule: (group: Pick<ListedGroupFragment, 'weekday' | 'time' | 'weeksOfMonth'>) => string;
  /** Such as "Tuesday, March 9, 6:30 PM". */
  meeting: (meeting: { day: string; time: string }) => string;
  /** How one gets in, and whether there is room. */
  entry: (group: Pick<ListedGroupFragment, 'admission' | 'placesLeft'>) => string;
}

export function useWording(): Wording {
  const t = useGroupTexts();
  const format = useFormat();
  const { language } = useLanguage();
  const clock = (time: string): string => format.clockTime(time).replace(' ', '\u00a0');
  return {
    schedule({ weekday, time, weeksOfMonth }) {
      const name = format.weekday(weekday);
      const ordinals = WEEKS.filter((week) => weeksOfMonth.includes(Number(week))).map((week) => t(`week.${week}`));
      return t(ordinals.length > 0 ? 'monthly' : 'weekly', {
        weeks: ordinals.length > 1 ? new Intl.ListFormat(language).format(ordinals) : ordinals.join(),
        day: language === 'es' ? name.toLowerCase() : name,
        time: clock(time),
      });
    },
    meeting({ day, time }) {
      const date = formatDay(day, language, 'near');
      return `${language === 'es' ? date.replace(',', '') : date}, ${clock(time)}`;
    },
    entry({ admission, placesLeft }) {
      if (placesLeft === 0) return t('full');
      const room = placesLeft === null ? [] : [t('placesLeft', { count: placesLeft })];
      return [t(`admission.${admission}`), ...room].join(' · ');
    },
  };
}
