import { churchDetails } from '#modules/church';
import { canPayOnline } from '#modules/payments';
import { startOf } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { EventDate } from './entities/event-date.ts';
import type { ChurchEvent } from './entities/event.ts';

/** An event with one of its dates. Actions get it from `lockDate`. */
export interface Occasion {
  event: ChurchEvent;
  date: EventDate;
}

export const takesRsvps = (event: ChurchEvent): boolean => event.takesRsvps && event.kind === 'ordinary';

/** When it is too late to take a seat at all. An all-day date can be joined until its first day ends. */
export async function doorsCloseAt(ctx: Context, date: EventDate): Promise<Date> {
  const { timeZone } = await churchDetails(ctx);
  return date.startTime ? startOf(date, timeZone) : instantOf(addDays(date.day, 1), '00:00', timeZone);
}

export async function deadlineOf(ctx: Context, { event, date }: Occasion): Promise<Date> {
  if (event.closesDaysBefore === null) return doorsCloseAt(ctx, date);
  return instantOf(addDays(date.day, 1 - event.closesDaysBefore), '00:00', (await churchDetails(ctx)).timeZone);
}

export async function isOpen(ctx: Context, occasion: Occasion): Promise<boolean> {
  return takesRsvps(occasion.event) && !occasion.date.cancelledAt && ctx.now < (await deadlineOf(ctx, occasion));
}

export function takesOnlinePayment(ctx: Context, { paymentChoice }: ChurchEvent): boolean {
  return paymentChoice !== 'door' && canPayOnline(ctx);
}

/** Without Stripe, even an event meant to be paid online is paid at the door. */
export function takesDoorPayment(ctx: Context, { paymentChoice }: ChurchEvent): boolean {
  return paymentChoice !== 'online' || !canPayOnline(ctx);
}
