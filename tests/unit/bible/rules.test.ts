import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { inOwnNumbers, inStandardNumbers } from '#server/modules/bible/numbering.ts';
import { parsePassage } from '#server/modules/bible/references/parse.ts';
import { chaptersOf, osisOf, passageName } from '#server/modules/bible/references/passage.ts';
import { mergeText } from '#server/modules/notebook/merge-text.ts';
import { carriedOver, spreadOver } from '#server/modules/reading-plans/schedule.ts';

describe("the Reina-Valera's numbering", () => {
  test.each([
    ['John.3.16', 'John.3.16'],
    ['Jonah.2', 'Jonah.2'],
    ['Num.12.16', 'Num.13.1'],
    ['Num.13.1', 'Num.13.2'],
    ['Num.29.40', 'Num.30.1'],
    ['1Sam.23.29', '1Sam.24.1'],
    ['Hos.11.12', 'Hos.12.1'],
    ['Jonah.1.17-Jonah.2.3', 'Jonah.2.1-Jonah.2.4'],
    ['Jonah.2.9-Jonah.2.10', 'Jonah.2.10'],
    ['Job.38.39-Job.38.41', 'Job.39.1-Job.39.3'],
    ['Job.39.1-Job.39.26', 'Job.39.4-Job.39.29'],
    ['Job.39.27-Job.40.5', 'Job.39.30'],
    ['Job.40.6-Job.40.24', 'Job.40.1-Job.40.19'],
    ['1Kgs.22.43', '1Kgs.22.43-1Kgs.22.44'],
    ['1Kgs.22.44', '1Kgs.22.45'],
    ['1Chr.21.16', '1Chr.21.17'],
    ['2Chr.33.10-2Chr.33.11', '2Chr.33.10'],
    ['2Chr.33.25', '2Chr.33.24'],
    ['2Cor.13.14', '2Cor.13.13'],
  ])('%s is its %s, and back', (standard, own) => {
    expect([inOwnNumbers('RV1909', standard), inStandardNumbers('RV1909', own)]).toEqual([own, standard]);
    expect(inOwnNumbers('WEB', standard)).toBe(standard);
  });
});

describe('text from two devices', () => {
  test.each([
    ['an edit to what was stored', 'old', 'new', 'old', 'new'],
    ['the same save again', 'a', 'a b', 'a b', 'a b'],
    ['typing on after a lost reply', 'a', 'a b c', 'a b', 'a b c'],
    ['a line from each', 'a', 'a\nmine', 'a\ntheirs', 'a\nmine\ntheirs'],
    ['a line that they went on with', 'a', 'a\nmine', 'a and more', 'a and more\nmine'],
    ['a removal that had not seen their line', 'a', '', 'a\ntheirs', 'theirs'],
  ])('%s', (_, seen, mine, stored, merged) => expect(mergeText(seen, mine, stored)).toBe(merged));

  test('no line that either wrote is lost', async () => {
    const text = fc.array(fc.constantFrom('', 'a', 'b', 'ab', 'ba', 'c d'), { maxLength: 4 });
    const property = fc.property(text, text, text, (seen, mine, stored) => {
      const merged = mergeText(...[seen, mine, stored].map((lines) => lines.join('\n')));
      for (const line of [...mine, ...stored.filter((each) => !seen.includes(each))]) expect(merged).toContain(line);
    });
    await fc.assert(property, { numRuns: 2000 });
  });
});

describe('a reading plan', () => {
  const chapters = (passage) => chaptersOf(passage).map(osisOf);

  test('has every chapter once, in days that differ by one chapter at most', async () => {
    const property = fc.property(fc.integer({ min: 1, max: 260 }), (days) => {
      const readings = spreadOver('Matt-Rev', days).map(chapters);
      expect(readings.flat()).toEqual(chapters('Matt-Rev'));
      const lengths = readings.map(({ length }) => length);
      expect([lengths.length, Math.max(...lengths) - Math.min(...lengths) <= 1]).toEqual([days, true]);
    });
    await fc.assert(property, { numRuns: 20 });
  });

  test("a year's readings survive the editor's form", () => {
    const readings = spreadOver('Gen-Rev', 365);
    expect(readings.flatMap(chapters)).toHaveLength(1189);
    const reread = readings.map((reading) => parsePassage(passageName(reading, 'es')));
    expect(reread.map(chapters)).toEqual(readings.map(chapters));
  });

  test('ticks follow their passages when days are added or removed', () => {
    expect(carriedOver([1, 3], ['Ps.1', 'Ps.2', 'Ps.1'], ['Ps.9', 'Ps.1', 'Ps.1', 'Ps.2'])).toEqual([2, 3]);
    expect(carriedOver([1, 2], ['Ps.1', 'Ps.2'], ['Ps.2'])).toEqual([1]);
  });
});
