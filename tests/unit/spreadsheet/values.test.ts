import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { isoDate, readDate } from '#platform/files/spreadsheet/dates.ts';
import { guardFormula, unguardFormula } from '#platform/files/spreadsheet/formula-guard.ts';
import { readEmails, readPhones } from '#platform/files/spreadsheet/values.ts';

const TODAY = '2026-12-25';
const read = (value, order = 'monthFirst') => isoDate(readDate(value, order, TODAY));
const days = fc.integer({ min: 10_300, max: 46_000 }).map((serial) => {
  const date = new Date(Date.UTC(1899, 11, 30 + serial));
  const spell = (locale, options) => date.toLocaleString(locale, { timeZone: 'UTC', ...options });
  return { serial, date, spell, iso: date.toISOString().slice(0, 10) };
});

test('a day reads the same in every English and Spanish spelling', async () => {
  await fc.assert(
    fc.property(days, fc.constantFrom('short', 'medium', 'long', 'full'), ({ spell, iso }, dateStyle) => {
      const orders = { 'en-US': 'monthFirst', 'en-GB': 'dayFirst', 'es-MX': 'dayFirst', 'es-ES': 'dayFirst' };
      for (const [locale, order] of Object.entries(orders)) {
        expect(read(spell(locale, { dateStyle }), order)).toBe(iso);
        expect(read(spell(locale, {}), order)).toBe(iso);
        expect(read(spell(locale, { month: 'long', day: 'numeric' }), order)).toBe(`-${iso.slice(4)}`);
      }
    }),
  );
});

test('year-first dates and Excel’s day numbers need no order', async () => {
  await fc.assert(
    fc.property(days, ({ serial, date, iso }) => {
      const spellings = [
        iso,
        iso.replaceAll('-', '/'),
        iso.replaceAll('-', ''),
        date.toISOString(),
        `${iso} 0:00`,
        `${serial}`,
      ];
      for (const spelling of spellings) expect(read(spelling, null)).toBe(iso);
    }),
  );
});

test.each([
  ['4-Jul-50', '1950-07-04'],
  ['July 4th, 1950', '1950-07-04'],
  ['1º de agosto del 1950', '1950-08-01'],
  ['12/26/26', '1926-12-26'],
  ['12/25/26', '2026-12-25'],
  ['2/29', '--02-29'],
  ['--07-04', '--07-04'],
  ['0000-07-04', '--07-04'],
])('%s is %s', (value, iso) => expect(read(value)).toBe(iso));

test.each([
  ['1950', 'CELL_DATE_INCOMPLETE'],
  ['7/1950', 'CELL_DATE_INCOMPLETE'],
  ['Jul-50', 'CELL_DATE_INCOMPLETE'],
  ['2/29/1950', 'CELL_NOT_A_DATE'],
  ['13/4/1950', 'CELL_NOT_A_DATE'],
  ['7/4/195', 'CELL_NOT_A_DATE'],
  ['soon', 'CELL_NOT_A_DATE'],
])('%s is refused as %s', (value, code) => expect(() => read(value)).toThrow(code));

test('a phone reads the same however it is punctuated or mangled into a number', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 2_000_000, max: 9_999_999 }), (local) => {
      const [b, c] = [String(local).slice(0, 3), String(local).slice(3)];
      const spellings = [
        `(559) ${b}-${c}`,
        `559.${b}.${c}`,
        `1-559-${b}-${c}`,
        `559${local}.0`,
        `5.59${local}E+09`,
        `'559${local}`,
        `559/${b}-${c}`,
        `559–${b}–${c} (cell)`,
      ];
      for (const spelling of spellings) expect(readPhones(spelling)).toEqual([`+1559${local}`]);
    }),
  );
  for (const spelling of ['+52 55 1234 5678', '011 52 55 1234 5678', '0052 55 1234 5678', '525512345678']) {
    expect(readPhones(spelling)).toEqual(['+525512345678']);
  }
  expect(() => readPhones('5.59556E+09')).toThrow('CELL_PHONE_ROUNDED');
  expect(() => readPhones('555-0123')).toThrow('CELL_NOT_A_PHONE');
});

test('an email is found inside its wrapping', () => {
  for (const spelling of [
    'Rosa@Example.org',
    'mailto:rosa@example.org',
    'Muñoz, Rosa <rosa@example.org>',
    'rosa@example.org;',
  ]) {
    expect(readEmails(spelling)).toEqual(['rosa@example.org']);
  }
  expect(readEmails('a@example.org; b@example.org')).toHaveLength(2);
  expect(() => readEmails('rosa,munoz@example.org')).toThrow('CELL_NOT_AN_EMAIL');
});

test('any text gives a value or a named problem', async () => {
  const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[-\d/.:() a-z@+]{0,24}$/));
  await fc.assert(
    fc.property(texts, fc.constantFrom(read, readPhones, readEmails), (text, reader) => {
      try {
        expect(String(reader(text))).toMatch(/^[-\d]{7,10}$|^\+\d+|@/);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
    { numRuns: 2000 },
  );
});

test('guarded text starts no formula, and is read back as it was', async () => {
  await fc.assert(
    fc.property(fc.stringMatching(/^[=+\-@';" a1]{0,8}$/), (text) => {
      expect(guardFormula(text)).not.toMatch(/(^|;)\s*[=+\-@]/);
      expect(unguardFormula(guardFormula(text))).toBe(text);
    }),
    { numRuns: 2000 },
  );
});
