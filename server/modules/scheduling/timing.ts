import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import type { Language } from '#platform/text/locale.ts';
import { addDays, daysBetween } from '#platform/time/days.ts';
import { instantOf, readingAt, spokenTime } from '#platform/time/wall-clock.ts';

export interface Timing {
  day: string;
  endDay: string;
  startTime: string | null;
  endTime: string | null;
}

/** What the church's wall clock and calendar show. */
export interface WallClock {
  today: string;
  time: string;
  timeZone: string;
}

export async function churchClock(ctx: Context): Promise<WallClock> {
  const { timeZone } = await churchDetails(ctx);
  const shown = readingAt(ctx.now, timeZone);
  return { today: shown.slice(0, 10), time: shown.slice(11, 16), timeZone };
}

export function timingOn(day: string, { startTime, endTime, ...model }: Timing): Timing {
  return { day, endDay: addDays(day, daysBetween(model.day, model.endDay)), startTime, endTime };
}

/** Whether both would be alike if they began on the same day. */
export function hasSameHours(first: Timing, second: Timing): boolean {
  return isSameTiming(first, timingOn(first.day, second));
}

/** The `usual` hours with the parts that differ between `was` and `typed`, or all of `typed` if they do not fit. */
export function withChangedHours(usual: Timing, was: Timing, typed: Timing): Timing {
  const [own, before] = [timingOn(typed.day, usual), timingOn(typed.day, was)];
  const part = <Name extends keyof Timing>(name: Name): Timing[Name] =>
    (typed[name] === before[name] ? own : typed)[name];
  const [endDay, startTime, endTime] = [part('endDay'), part('startTime'), part('endTime')];
  const fits = startTime && endTime ? endDay > typed.day || endTime > startTime : startTime === endTime;
  return fits ? { day: typed.day, endDay, startTime, endTime } : typed;
}

export function isSameTiming(first: Timing, second: Timing): boolean {
  return (['day', 'endDay', 'startTime', 'endTime'] as const).every((part) => first[part] === second[part]);
}

export function startOf({ day, startTime }: Timing, timeZone: string): Date {
  return instantOf(day, startTime ?? '00:00', timeZone);
}

export function endOf(timing: Timing, timeZone: string): Date {
  const { endDay, endTime } = timing;
  const end = endTime ? instantOf(endDay, endTime, timeZone) : instantOf(addDays(endDay, 1), '00:00', timeZone);
  // A start in the hour that the clocks skip is read as an hour later, which can be after its end.
  return new Date(Math.max(end.getTime(), startOf(timing, timeZone).getTime()));
}

export function hasStarted({ day, startTime }: Timing, { today, time }: WallClock): boolean {
  return `${day} ${startTime ?? '00:00'}` <= `${today} ${time}`;
}

export function hasEnded({ endDay, endTime }: Timing, { today, time }: WallClock): boolean {
  return `${endDay} ${endTime ?? '24:00'}` <= `${today} ${time}`;
}

export function spokenDay(day: string, language: Language): string {
  const parts = { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' } as const;
  const text = new Date(day).toLocaleDateString(`${language}-US`, parts);
  return language === 'es' ? text.replace(',', '') : text;
}

/** For a message: "Friday, March 5 at 5:00 PM", or the day alone when it lasts all day. */
export function spokenStart({ day, startTime }: Timing, language: Language): string {
  return startTime ? spokenTime(new Date(`${day}T${startTime}Z`), 'UTC', language) : spokenDay(day, language);
}
