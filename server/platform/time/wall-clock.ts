import { LRUCache } from 'lru-cache';
import { Temporal } from 'temporal-polyfill';
import type { Language } from '#platform/text/locale.ts';

/** Temporal takes long over a zone's rules, and lists ask for the same few times again and again. */
const instants = new LRUCache<string, number>({ max: 5000 });
const readings = new LRUCache<string, string>({ max: 500 });

/** The wall-clock time in a zone, as in `2027-03-05T17:00:00`. */
export function readingAt(instant: Date, timeZone: string): string {
  const second = Math.floor(instant.getTime() / 1000);
  const name = `${second} ${timeZone}`;
  const reading =
    readings.get(name) ??
    Temporal.Instant.fromEpochMilliseconds(second * 1000)
      .toZonedDateTimeISO(timeZone)
      .toPlainDateTime()
      .toString();
  readings.set(name, reading);
  return reading;
}

/** The calendar day that it is in a zone. */
export function dayAt(instant: Date, timeZone: string): string {
  return readingAt(instant, timeZone).slice(0, -'T17:00:00'.length);
}

/** A time that the clocks skip in spring is read as an hour later, and one that they repeat as the first. */
export function instantOf(day: string, time: string, timeZone: string): Date {
  const name = `${day} ${time} ${timeZone}`;
  const instant =
    instants.get(name) ?? Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(timeZone).epochMilliseconds;
  instants.set(name, instant);
  return new Date(instant);
}

/** With plain spaces, since the narrow ones of Intl would more than double the cost of a text. */
export function spokenTime(instant: Date, timeZone: string, language: Language): string {
  const locale = `${language}-US`;
  const day = instant.toLocaleDateString(locale, { weekday: 'long', month: 'long', day: 'numeric', timeZone });
  const time = instant.toLocaleTimeString(locale, { timeStyle: 'short', timeZone });
  const at = language === 'en' ? 'at' : time.startsWith('1:') ? 'a la' : 'a las';
  return `${language === 'es' ? day.replace(',', '') : day} ${at} ${time}`.replace(/\s/g, ' ');
}
