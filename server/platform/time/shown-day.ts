import type { Language } from '#platform/text/locale.ts';

const dayFormat = (language: Language, dateStyle: 'medium' | 'long'): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(`${language}-US`, { dateStyle, timeZone: 'UTC' });

const FORMATS = {
  en: { medium: dayFormat('en', 'medium'), long: dayFormat('en', 'long') },
  es: { medium: dayFormat('es', 'medium'), long: dayFormat('es', 'long') },
};

/** "Mar 1, 2027", or "March 1, 2027". */
export const shownDay = (day: string, language: Language, style: 'medium' | 'long'): string =>
  FORMATS[language][style].format(new Date(`${day}T12:00:00Z`));
