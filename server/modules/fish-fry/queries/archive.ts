import type { SelectQueryBuilder } from 'typeorm';
import { ChurchEvent, datesOfEvent, EventDate } from '#modules/events';
import { churchClock, ENDS, hasEnded, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { isId } from '#platform/input.ts';
import { findFishFry } from './fish-fry.ts';

export const PERIODS = ['coming', 'past'] as const;
export type Period = (typeof PERIODS)[number];

/** A date that has left the calendar stays here if it has orders, since their money must be accounted for. */
export async function fishFryDates(ctx: Context, period: Period): Promise<SelectQueryBuilder<EventDate>> {
  const { today, time } = await churchClock(ctx);
  return ctx.db
    .createQueryBuilder(EventDate, 'date')
    .innerJoin(ChurchEvent, 'event', "event.id = date.event_id AND event.kind = 'fishFry'")
    .where('(date.series_id IS NOT NULL OR EXISTS (SELECT FROM sales_order WHERE date_id = date.id))')
    .andWhere(`${ENDS} ${period === 'past' ? '<=' : '>'} :wallNow`, { wallNow: `${today} ${time}` });
}

export async function listFishFries(ctx: Context, period: Period, page: PageRequest): Promise<Page<EventDate>> {
  return paginate(await fishFryDates(ctx, period), page, { by: STARTS, descending: period === 'past' });
}

/** An event's id stands for its next date, or for its last. */
export async function fishFryDate(ctx: Context, id: string): Promise<EventDate | null> {
  const dates = isId(id) ? await datesOfEvent(ctx, id) : [];
  const clock = await churchClock(ctx);
  const date = dates.find((each) => !hasEnded(each, clock)) ?? dates.at(-1);
  return (await findFishFry(ctx, date?.id ?? id))?.date ?? null;
}
