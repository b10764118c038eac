import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayAt, instantOf, spokenTime } from '#platform/time/wall-clock.ts';
import { upcoming } from '#server/modules/inbox/church-clock.ts';

const PACIFIC = 'America/Los_Angeles';
const ZONES = [
  PACIFIC,
  'America/Phoenix',
  'America/New_York',
  'Pacific/Honolulu',
  'Europe/Madrid',
  'Australia/Lord_Howe',
];
const DAY_MS = 86_400_000;

const wallClock = (instant, timeZone) => instant.toLocaleString('sv-SE', { timeZone }).slice(0, 16);

test('the dates offered are the next eight of that weekday, at the same time on the wall clock', async () => {
  const instants = fc.date({ min: new Date('2026-01-01'), max: new Date('2036-01-01'), noInvalidDate: true });
  const times = fc
    .integer({ min: 4 * 60, max: 24 * 60 - 1 })
    .map((at) => new Date(at * 60_000).toISOString().slice(11, 16));
  await fc.assert(
    fc.property(instants, fc.constantFrom(...ZONES), fc.nat(6), times, (now, zone, weekday, time) => {
      const dates = upcoming({ weekday, time }, zone, now);
      const first = Date.parse(dates[0].day);
      expect(dates).toHaveLength(8);
      expect(new Date(first).getUTCDay()).toBe(weekday);
      dates.forEach(({ day, startsAt }, weeks) => {
        expect(Date.parse(day)).toBe(first + weeks * 7 * DAY_MS);
        expect(wallClock(startsAt, zone)).toBe(`${day} ${time}`);
        expect(dayAt(startsAt, zone)).toBe(day);
        expect(startsAt > now).toBe(true);
      });
      const weekBefore = new Date(first - 7 * DAY_MS).toISOString().slice(0, 10);
      expect(`${weekBefore} ${time}` <= wallClock(now, zone)).toBe(true);
    }),
    { seed: 140, numRuns: 200 },
  );
});

test('a time that the clocks skip is an hour later, and one that they repeat is the first', () => {
  expect(instantOf('2027-03-14', '02:30', PACIFIC).toISOString()).toBe('2027-03-14T10:30:00.000Z');
  expect(instantOf('2027-11-07', '01:30', PACIFIC).toISOString()).toBe('2027-11-07T08:30:00.000Z');
});

test('a time is worded for each language, with plain spaces', () => {
  expect(spokenTime(new Date('2027-03-14T18:00Z'), PACIFIC, 'en')).toBe('Sunday, March 14 at 11:00 AM');
  expect(spokenTime(new Date('2027-03-14T18:00Z'), PACIFIC, 'es')).toMatch(
    /^domingo 14 de marzo a las 11:00 a\. ?m\.$/,
  );
  expect(spokenTime(new Date('2027-03-14T20:30Z'), PACIFIC, 'es')).toMatch(/ a la 1:30 p\. ?m\.$/);
});
