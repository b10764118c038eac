import { formatDay } from '#shared/format.ts';
import type { Language } from '#shared/i18n/language.ts';

export interface BirthdayParts {
  month: string;
  day: string;
  year: string;
}

export { formatBirthday } from '#shared/format.ts';

export function monthChoices(language: Language): { value: string; label: string }[] {
  return Array.from({ length: 12 }, (_, index) => {
    const value = String(index + 1).padStart(2, '0');
    return { value, label: formatDay(`2000-${value}-01`, language, 'month') };
  });
}

export function splitBirthday(birthDate: string | null | undefined): BirthdayParts {
  const [, year = '', month = '', day = ''] = /^(?:(\d{4})|-)-(\d\d)-0?(\d+)$/.exec(birthDate ?? '') ?? [];
  return { month, day, year };
}

/** A partly filled birthday is passed on as it is, for the server to say what it lacks. */
export function joinBirthday({ month, day, year }: BirthdayParts): string | null {
  if (!`${month}${day}${year}`.trim()) return null;
  return `${year.trim() || '-'}-${month}-${day.trim().padStart(2, '0')}`;
}
