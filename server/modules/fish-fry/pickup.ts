import type { Timing } from '#modules/scheduling';

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
const timeOf = (minutes: number): string => new Date(minutes * 60_000).toISOString().slice(11, 16);

/** From the start until the end, or until midnight. A date that lasts all day has none. */
export function pickupTimes({ day, endDay, startTime, endTime }: Timing, minutesApart: number): string[] {
  if (!startTime || !endTime) return [];
  const start = minutesOf(startTime);
  const length = minutesOf(endDay === day ? endTime : '24:00') - start;
  const count = Math.max(1, Math.ceil(length / minutesApart));
  return Array.from({ length: count }, (_, turn) => timeOf(start + turn * minutesApart));
}

/** The time itself where it is still offered, and otherwise the nearest that is. */
export function nearestPickup(time: string | null, offered: string[]): string | null {
  const distance = (other: string): number => Math.abs(minutesOf(other) - minutesOf(time ?? '00:00'));
  return offered.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
}
