import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinBirthday, splitBirthday } from '#shared/birthday/birthday-field.tsx';
import { formatBirthday } from '#shared/format.ts';
import { birthDateBefore } from '#server/modules/people/birth-dates.ts';
import { readCustomValue } from '#server/modules/people/custom-values.ts';
import { gradeOf, graduationYearOf } from '#server/modules/people/grades.ts';
import { areLikelyOnePerson } from '#server/modules/people/likeness.ts';

const someone = (name, details = {}) => {
  const [firstName, lastName = ''] = name.split('/');
  return { firstName, lastName, nickname: null, email: null, phone: null, birthDate: null, isChild: false, ...details };
};
const home = { email: 'casa@example.org' };

test.each([
  [true, someone('José/Muñoz'), someone('JOSE/Munoz')],
  [true, someone('José Luis/García López'), someone('José/García')],
  [true, someone('Rosa/de la Cruz'), someone('Rosa/Cruz')],
  [true, someone('Muñoz/Rosa'), someone('Rosa/Muñoz')],
  [true, someone('Sarah/Phillips'), someone('Sara/Philips')],
  [true, someone('José/Peña', { nickname: 'Pepe' }), someone('Pepe/Peña')],
  [true, someone('Ana/Soto', home), someone('Ana/Baker', home)],
  [true, someone('', home), someone('Ana/Soto', home)],
  [true, someone('Ana/Soto', { birthDate: '--03-01' }), someone('Ana/Soto', { birthDate: '1948-03-01' })],
  [false, someone('Mario/Castillo', home), someone('María/Castillo', home)],
  [false, someone('Daniel/Ruiz', home), someone('Daniela/Ruiz', home)],
  [false, someone('María José/Ruiz', home), someone('María Elena/Ruiz', home)],
  [false, someone('José/Peña', home), someone('José/Peña', { ...home, isChild: true })],
  [false, someone('José/Peña', { birthDate: '1950-07-04' }), someone('José/Peña', { birthDate: '1980-07-04' })],
  [false, someone('Ana/de la Cruz'), someone('Ana/de la Rosa')],
  [false, someone(''), someone('')],
])('likely one person is %s (%#)', (expected, a, b) => {
  expect([areLikelyOnePerson(a, b), areLikelyOnePerson(b, a)]).toEqual([expected, expected]);
});

test('any birthday, with or without its year, passes through the form and the server unchanged', async () => {
  const days = fc.date({ min: new Date('1900-01-01'), max: new Date('2025-12-31'), noInvalidDate: true });
  await fc.assert(
    fc.property(days, fc.boolean(), (date, hasYear) => {
      const birthDate = date
        .toISOString()
        .slice(0, 10)
        .replace(/^\d+/, (year) => (hasYear ? year : '-'));
      expect(birthDateBefore(new Date('2026-01-01'))(joinBirthday(splitBirthday(birthDate)))).toBe(birthDate);
      expect(parseInt(formatBirthday(birthDate, 'es'))).toBe(date.getUTCDate());
    }),
  );
});

test('a grade reads back on the day that it was entered, and is one higher a year later', async () => {
  const day = fc.date({ min: new Date('2020-01-01'), max: new Date('2090-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(fc.integer({ min: -1, max: 12 }), day, (grade, date) => {
      const today = date.toISOString().slice(0, 10);
      const year = graduationYearOf(grade, today);
      expect(gradeOf(year, today)).toBe(grade);
      expect(gradeOf(year, `${date.getUTCFullYear() + 1}${today.slice(4)}`)).toBe(grade < 12 ? grade + 1 : null);
    }),
    { seed: 17 },
  );
});

test('a custom number is the same with or without separators', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1e14, max: 1e14 }), (thousandths) => {
      const number = thousandths / 1000;
      for (const typed of [number.toFixed(3), number.toLocaleString('en-US')]) {
        expect(readCustomValue({ type: 'number' }, typed)).toBe(String(number));
      }
    }),
    { seed: 17 },
  );
});
