import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadFonts } from '#platform/files/pdf/fonts.ts';

const fonts = await loadFonts();

/** The letters of a line as they stand on paper, from the left. */
const drawn = (line) =>
  fonts
    .runs(line, 'text')
    .flatMap(({ font, text }) => font.layout(text).glyphs.flatMap(({ codePoints }) => codePoints))
    .map((codePoint) => String.fromCodePoint(codePoint))
    .join('');
const backwards = (text) => [...text].reverse().join('');

test('Arabic runs from right to left inside a Latin line, and its numbers do not', () => {
  expect(drawn('Dear يوسف حداد, hello')).toBe(`Dear ${backwards('يوسف حداد')}, hello`);
  expect(drawn('شارع ١٢٣ النيل')).toBe(`${backwards('النيل')} ١٢٣ ${backwards('شارع')}`);
  expect(drawn('يوسف · 2020')).toBe(`${backwards('يوسف')} · 2020`);
});

test('an Arabic letter has another shape at the start, middle and end of a word', () => {
  const [{ font }] = fonts.runs('ب', 'text');
  expect(new Set(font.layout('ببب ب').glyphs.map(({ id }) => id)).size).toBe(5);
});

test('any jumble of letters can be set', async () => {
  const blocks = [0x20, 0x300, 0x530, 0x590, 0x620, 0x900, 0xe00, 0x1100, 0x1780, 0x2000, 0x3040, 0x1f600];
  const jumbles = fc
    .tuple(fc.constantFrom(...blocks), fc.array(fc.nat(0x7f), { maxLength: 8 }))
    .map(([block, offsets]) => String.fromCodePoint(...offsets.map((offset) => block + offset)));
  await fc.assert(
    fc.property(jumbles, (text) => void expect(fonts.width(`A${text}`, 'bold', 10)).toBeGreaterThan(0)),
    { seed: 5160, numRuns: 400 },
  );
});
