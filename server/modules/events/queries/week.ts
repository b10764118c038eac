import { churchClock, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { addDays } from '#platform/time/days.ts';
import type { EventDate } from '../entities/event-date.ts';
import { publishedDates } from './dates.ts';

const MOST_DATES = 50;

/** Today and the six days after it, with what is cancelled and what began earlier and is still going on. */
export async function datesThisWeek(ctx: Context): Promise<EventDate[]> {
  const { today } = await churchClock(ctx);
  return publishedDates(ctx)
    .andWhere('date.end_day >= :today AND date.day <= :last', { today, last: addDays(today, 6) })
    .orderBy(STARTS)
    .addOrderBy('date.id')
    .limit(MOST_DATES)
    .getMany();
}
