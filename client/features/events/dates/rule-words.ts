import { formatDay } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useEventTexts } from '../texts.ts';

export interface Rule {
  repeat: 'once' | 'weekly' | 'everyOtherWeek' | 'monthly' | 'monthlyLast';
  day: string;
  until?: string | null;
}

const NTH = ['first', 'second', 'third', 'fourth'] as const;

export const weekOfMonth = (day: string): number => Math.ceil(Number(day.slice(8)) / 7);

/** Says "The first Friday of each month", or nothing for what happens once. */
export function useRuleWords(): (rule: Rule | null) => string {
  const t = useEventTexts();
  const { language } = useLanguage();
  return (rule) => {
    if (!rule || rule.repeat === 'once' || rule.until === rule.day) return '';
    const weekday = formatDay(rule.day, language, 'weekday');
    const words = t(`repeat.${rule.repeat}`, { weekday, nth: t(`nth.${NTH[weekOfMonth(rule.day) - 1] ?? 'fourth'}`) });
    return rule.until ? t('repeat.until', { rule: words, day: formatDay(rule.until, language) }) : words;
  };
}
