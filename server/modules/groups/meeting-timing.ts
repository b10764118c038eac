import type { Timing } from '#modules/scheduling';

const MEETING_MS = 90 * 60_000;

/** A leader gives only the start, and calendars need an end. */
export function meetingAt(day: string, startTime: string): Timing & { startTime: string } {
  const end = new Date(Date.parse(`${day}T${startTime}Z`) + MEETING_MS).toISOString();
  return { day, startTime, endDay: end.slice(0, 10), endTime: end.slice(11, 16) };
}
