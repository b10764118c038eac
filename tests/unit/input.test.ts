import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import * as read from '#platform/input.ts';
import { formatClockTime, formatDay, formatPhone } from '#shared/format.ts';
import { localPath } from '#shared/routing/local-path.ts';

const pad = (number) => String(number).padStart(2, '0');

test('any time that the site shows can be typed back, in either language', async () => {
  await fc.assert(
    fc.property(fc.nat(23), fc.nat(59), fc.constantFrom('en', 'es'), (hour, minute, language) => {
      const time = `${pad(hour)}:${pad(minute)}`;
      expect([read.clockTime(time), read.clockTime(formatClockTime(time, language))]).toEqual([time, time]);
    }),
  );
  expect(['12 AM', '12pm', '930', '9.30 am'].map(read.clockTime)).toEqual(['00:00', '12:00', '09:30', '09:30']);
  for (const unclear of ['7', '13 pm', '24:00', '9:60']) expect(() => read.clockTime(unclear)).toThrow('INVALID_TIME');
});

test('a phone reads the same whatever stands between its digits', async () => {
  const gap = fc.constantFrom('', ' ', '-', '.', '\u00a0', '–');
  await fc.assert(
    fc.property(fc.constantFrom('', '1', '+1'), gap, gap, fc.nat(99), (country, first, second, last) => {
      const e164 = `+155955501${pad(last)}`;
      expect(read.phoneNumber(`${country}${first}(559)${first}555${second}01${pad(last)} `)).toBe(e164);
      expect(read.phoneNumber(formatPhone(e164))).toBe(e164);
    }),
  );
});

test('a day is shown as the same day, far from the church', async () => {
  await fc.assert(
    fc.property(fc.date({ min: new Date('1900-01-01'), max: new Date('2100-01-01'), noInvalidDate: true }), (date) => {
      const day = read.day(date.toISOString().slice(0, 10));
      expect(formatDay(day, 'es')).toMatch(new RegExp(`^${date.getUTCDate()} de \\w+ de ${date.getUTCFullYear()}$`));
    }),
  );
});

test('whatever is typed, a validator gives storable text or a user error', async () => {
  const validators = [
    read.line(50),
    read.paragraphs(50),
    read.emailAddress,
    read.phoneNumber,
    read.webLink,
    read.day,
    read.clockTime,
  ];
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.constantFrom(...validators), (typed, validator) => {
      let value;
      try {
        value = validator(typed);
      } catch (error) {
        return error instanceof UserError;
      }
      expect(value.includes('\0') || !value.isWellFormed()).toBe(false);
    }),
  );
});

const ELSEWHERE = [
  ...[
    'https://evil.test',
    '//evil.test',
    '///evil.test',
    '/\\evil.test',
    '\\\\evil.test',
    '/\t/evil.test',
    '/\n/evil.test',
  ],
  ...[
    '/.//evil.test',
    '/a/..//evil.test',
    '/%2e//evil.test',
    '/./\\evil.test',
    ' //evil.test',
    '//church.test@evil.test',
  ],
  ...['javascript:alert(1)', 'data:text/html,a', 'http:evil.test', 'evil.test', '//site.invalid//evil.test', '', null],
];

test.each(ELSEWHERE)('%j is no place to go after signing in', (wanted) => {
  expect(localPath(wanted, '/profile')).toBe('/profile');
});

test('the place to go after signing in is always on this site', async () => {
  const piece = fc.constantFrom(...'/\\.\t\n @?#:', '..', 'evil.test', 'site.invalid', 'https:', '%2f', '%5c', '%2e');
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (parts) => {
      expect(new URL(localPath(`/${parts.join('')}`, '/'), 'https://church.test').origin).toBe('https://church.test');
    }),
    { numRuns: 3000 },
  );
  expect(localPath('/admin/users?sort=newest', '/')).toBe('/admin/users?sort=newest');
});
