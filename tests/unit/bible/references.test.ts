import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOOKS } from '#server/modules/bible/references/books.ts';
import { htmlWithPassageLinks } from '#server/modules/bible/references/links.ts';
import { parsePassage } from '#server/modules/bible/references/parse.ts';
import { passageName, spansOf } from '#server/modules/bible/references/passage.ts';

describe('a typed reference', () => {
  test.each([
    ['Jn 3:16', 'John.3.16'],
    ['juan 3.16', 'John.3.16'],
    ['Juan 3,16', 'John.3.16'],
    ['San Juan 3 16', 'John.3.16'],
    ['S. Mateo 5', 'Matt.5'],
    ['Salmo 23', 'Ps.23'],
    ['Salmos 23,24', 'Ps.23-Ps.24'],
    ['1 Co 13', '1Cor.13'],
    ['Gén. 1:1-3', 'Gen.1.1-Gen.1.3'],
    ['Gén. 1:1-3'.normalize('NFD'), 'Gen.1.1-Gen.1.3'],
    ['Mateo 5:3 al 12', 'Matt.5.3-Matt.5.12'],
    ['Mateo 5:3 a 12', 'Matt.5.3-Matt.5.12'],
    ['Mateo 5 del 3 al 12', 'Matt.5.3-Matt.5.12'],
    ['Génesis 1 al 3', 'Gen.1-Gen.3'],
    ['2da de Timoteo 3:16', '2Tim.3.16'],
    ['Segunda carta a los Corintios 5:17', '2Cor.5.17'],
    ['John 3:16, 18; Romanos 8', 'John.3.16,John.3.18,Rom.8'],
    ['Juan 3:16 RVR1960', 'John.3.16'],
    ['Romanos', 'Rom'],
    ['Romans-Philemon', 'Rom-Phlm'],
    ['Mateo a Juan', 'Matt-John'],
    ['Primera a Timoteo 2', '1Tim.2'],
    ['1 Samuel–2 Kings', '1Sam-2Kgs'],
    ['Luke, Acts', 'Luke,Acts'],
    ['Matt-Rev', 'Matt-Rev'],
    ['3 John 14', '3John.1.14'],
    ['John.3.16-John.3.18,Rom.8', 'John.3.16-John.3.18,Rom.8'],
  ])('%s is %s in either language', (typed, osis) => {
    expect([parsePassage(typed, 'en'), parsePassage(typed, 'es')]).toEqual([osis, osis]);
  });

  test.each(['1ra de', '1ª de', '1a', '1era. de', 'Primera de', 'primera epístola de san', 'I', '1st', 'First', '1'])(
    '"%s Juan" is the letter, never the Gospel',
    (ordinal) => {
      expect(parsePassage(`${ordinal} Juan 1:9`, 'en')).toBe('1John.1.9');
      expect(parsePassage(`${ordinal} John 1:9`, 'es')).toBe('1John.1.9');
    },
  );

  test.each([
    '3 John 15',
    'Salmo 151',
    'Juan 22',
    '4 Juan 1:9',
    'Tobit 1',
    'I am 5',
    'sal',
    'amor de Dios',
    '',
    '3:16',
  ])('"%s" is none', (typed) => expect(parsePassage(typed, 'es')).toBeUndefined());

  test('is named in each language', () => {
    const names = (osis) => [passageName(osis, 'en'), passageName(osis, 'es')];
    expect(names('Ps.23')).toEqual(['Psalm 23', 'Salmo 23']);
    expect(names('Ps.1-Ps.2')).toEqual(['Psalms 1–2', 'Salmos 1–2']);
    expect(names('John.3.16-John.3.18,John.3.21,Rom.8')).toEqual([
      'John 3:16–18, 21; Romans 8',
      'Juan 3:16–18, 21; Romanos 8',
    ]);
    expect(names('Gen.50-Exod.2')).toEqual(['Genesis 50–Exodus 2', 'Génesis 50–Éxodo 2']);
  });

  test("every book's name, and every stored passage, reads back as itself", () => {
    for (const { osis, chapters } of BOOKS) {
      const last = `${osis}.${chapters}`;
      for (const passage of [osis, `${last}.2`, `${osis}.1.2-${last}.3`, `${last}.1,${last}.3`, `${osis}.1.1,Rom.8`]) {
        const typed = [passage, passageName(passage, 'en'), passageName(passage, 'es')];
        expect(typed.map((text) => parsePassage(text, 'es'))).toEqual([passage, passage, passage]);
      }
    }
  });

  test('whatever is typed gives nothing or a passage that can be named', async () => {
    const pieces = [
      'Juan',
      'Ps',
      '1',
      '2da de',
      '3',
      '150',
      '0',
      ':',
      '-',
      ',',
      ';',
      '.',
      ' ',
      ' al ',
      'ff',
      'Jude',
      'é',
    ];
    const typed = fc.array(fc.constantFrom(...pieces), { maxLength: 9 }).map((parts) => parts.join(''));
    const property = fc.property(typed, (text) => {
      const osis = parsePassage(text);
      if (!osis) return;
      expect(passageName(osis, 'es')).not.toMatch(/undefined|NaN/);
      expect(spansOf(osis).every(({ end }) => (end.chapter ?? 1) <= end.book.chapters)).toBe(true);
    });
    await fc.assert(property, { seed: 1909, numRuns: 400 });
  });
});

describe('references in prose', () => {
  const linksIn = (text) =>
    [...htmlWithPassageLinks(text, 'en').matchAll(/passage=([^"]+)">([^<]+)/g)].map(
      ([, to, words]) => `${words}>${to}`,
    );

  test.each([
    ['Read **John 3:16**, then Romans 8.', ['John 3:16>John.3.16', 'Romans 8>Rom.8']],
    ['Lea la primera de Juan 1:9.', ['primera de Juan 1:9>1John.1.9']],
    ['Mateo 5:3 al 12 y el Salmo 23', ['Mateo 5:3 al 12>Matt.5.3-Matt.5.12', 'Salmo 23>Ps.23']],
    ['John 3:16, 1 John 1:9', ['John 3:16>John.3.16', '1 John 1:9>1John.1.9']],
    ['(Is 53:5) and 1 Co 13', ['Is 53:5>Isa.53.5', '1 Co 13>1Cor.13']],
    ['Week 1 Genesis 1:1, 3.', ['Genesis 1:1, 3>Gen.1.1,Gen.1.3']],
    ['John 3:16 and 5 more', ['John 3:16>John.3.16']],
  ])('%s', (text, links) => expect(linksIn(text)).toEqual(links));

  test.each([
    'I am 5',
    'Is 5:30 too late?',
    'We meet on Mar 5',
    'Call Mark 10:30 AM',
    'Tenía Daniel 5 años',
    'my job 2 is done',
    'See 2 John 3:16',
    '`John 3:16`',
    '[John 3:16](https://example.org)',
  ])('"%s" gets no link', (text) => expect(linksIn(text)).toEqual([]));

  test('markup stays text', () => {
    expect(htmlWithPassageLinks('<b>John 3:16</b>', 'en')).toBe(
      '<p>&lt;b&gt;<a href="/study?passage=John.3.16">John 3:16</a>&lt;/b&gt;</p>\n',
    );
  });
});
