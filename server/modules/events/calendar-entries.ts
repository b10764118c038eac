import { churchDetails, oneLineAddress, type Church } from '#modules/church';
import { timesOf, type CalendarEntry, type Timing } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import type { EventDate } from './entities/event-date.ts';
import type { ChurchEvent } from './entities/event.ts';
import { placeOf } from './queries/dates.ts';
import { eventPath } from './queries/events.ts';
import { plainDescription } from './summary.ts';

export interface FeedContext {
  church: Church;
  language: Language;
  publicUrl: string;
}

export async function feedContext(ctx: Context, language: Language): Promise<FeedContext> {
  return { church: await churchDetails(ctx), language, publicUrl: ctx.config.publicUrl };
}

/** A series, or one date by itself. A date has the same UID wherever it appears so. */
export function eventEntry(
  { church, language, publicUrl }: FeedContext,
  event: ChurchEvent,
  row: Timing & { id: string; place: Translation },
  date?: EventDate,
): CalendarEntry {
  const url = linkTo(publicUrl, eventPath(event, date), language);
  const note = date && inLanguage(date.note, language);
  return {
    ...timesOf(row, church.timeZone),
    id: row.id,
    // The church's address and time zone are part of every entry.
    sequence: event.sequence + church.version - 1,
    stamp: event.changedAt,
    summary: inLanguage(event.title, language),
    description: [note, plainDescription(event, language), url].filter(Boolean).join('\n\n'),
    location: inLanguage(placeOf(event, row), language) || `${church.name}, ${oneLineAddress(church)}`,
    url,
    isCancelled: Boolean(date?.cancelledAt),
  };
}
