import { formatDay, formatMonth } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';

interface DayFormat {
  /** "Jan 1, 2027", for a column. */
  short: (day: string) => string;
  /** From 1. */
  month: (month: number, style: 'long' | 'short') => string;
}

export function useDays(): DayFormat {
  const { language } = useLanguage();
  return {
    short: (day) => formatDay(day, language, 'short'),
    month: (month, style) => formatMonth(month, language, style),
  };
}
