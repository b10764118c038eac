import { formatDollars, useFormat } from '#shared/format.ts';
import en from './locales/en.json';
import { useStaffTexts } from './texts.ts';

/** An id means nothing to a reader. Programs get it from the API. */
const ID = /^[\da-f]{8}-[\da-f-]{27}$/;

export const isReadable = (value: unknown): boolean =>
  typeof value === 'string' ? value !== '' && !ID.test(value) : value !== null;

const hasWords = (code: string): code is keyof typeof en.log.facts => Object.hasOwn(en.log.facts, code);

/** Puts an entry's details into words. The server's search reads dates and amounts back from them. */
export function useAuditFacts(): (details: object) => string[] {
  const t = useStaffTexts();
  const format = useFormat();
  function spell(name: string, value: string): string {
    if (/cents$/i.test(name)) return formatDollars(Number(value));
    if (name === 'day') return format.day(value);
    if (name.endsWith('At')) return format.instant(value);
    return hasWords(value) ? t(`log.facts.${value}`) : value;
  }
  return (details) =>
    Object.entries(details).flatMap(([name, given]: [string, unknown]) => {
      const values = [given].flat().filter(isReadable);
      const words = values.map((value) => spell(name, String(value))).join(', ');
      return words && hasWords(name) ? `${t(`log.facts.${name}`)}: ${words}` : words || [];
    });
}
