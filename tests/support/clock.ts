import { setTimeout } from 'node:timers/promises';
import { vi } from 'vitest';
import { addDays } from '#platform/time/days.ts';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';

const CHURCH_ZONE = 'America/Los_Angeles';
const LONGEST_FILE_MS = 2 * 60_000;

/** A day counted from the church's today, which for hours of each day is not UTC's or this process's. */
export const inDays = (days) => addDays(dayAt(new Date(), CHURCH_ZONE), days);

/** Waits for the church's midnight if it is near, so that "today" is one day from a file's start to its end. */
export async function passMidnight() {
  const left = instantOf(inDays(1), '00:00', CHURCH_ZONE) - Date.now();
  if (left < LONGEST_FILE_MS) await setTimeout(left + 1000);
}

/** Sets the site's clock, which then keeps running. Each test starts with the real one. */
export function setClock(time) {
  // In the usual steps of 20 ms, two requests could share an instant, and their rows come back in either order.
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, advanceTimeDelta: 1 });
  vi.setSystemTime(time);
}

export function travel({ days = 0, hours = 0, minutes = 0, seconds = 0 }) {
  setClock(Date.now() + (((days * 24 + hours) * 60 + minutes) * 60 + seconds) * 1000);
}
