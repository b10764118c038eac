import { describe, expect, test } from 'vitest';
import { addTinyBibles, PASSAGE } from '../../support/bible.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
await addTinyBibles(site);
const [english, spanish] = [site.guest(), site.guest().with({ language: 'es' })];

const textsOf = async (caller, reference, translation?) =>
  (await caller.query(PASSAGE, { reference, translation })).verses.map(({ text }) => text);

const lookUp = (caller, args, selection) => caller.query(`{ bibleLookup(${args}) { ${selection} } }`);

describe('biblePassage', () => {
  test("answers in the named translation, or else in the reader's language", async () => {
    expect(await english.query(PASSAGE, { reference: 'Salmo 23:1', translation: 'KJV' })).toEqual({
      name: 'Psalm 23:1',
      translation: { code: 'KJV' },
      verses: [{ number: 1, text: 'The LORD is my shepherd; I shall not want.' }],
    });
    expect(await textsOf(spanish, '1 John 1:9')).toEqual(['Carta 9.']);
    expect(await textsOf(english, '1ra de Juan 1:8 al 9; Jn 1:2')).toEqual(['Letter 8.', 'Letter 9.', 'Gospel 2.']);
  });

  test("a named translation's own numbers apply, and otherwise the standard ones", async () => {
    expect(await textsOf(spanish, 'Jonás 2:1', 'RV1909')).toEqual(['Barco 17.']);
    expect(await textsOf(spanish, 'Jonah 1:17', 'RV1909')).toEqual(['Barco 17.']);
    expect(await textsOf(spanish, 'Jonah 2:1')).toEqual(['Pez 1.']);
  });

  test('explains a reference that is none', async () => {
    const { errors } = await spanish.request(PASSAGE, { reference: 'Salmo 151' });
    expect(errors[0].message).toContain('No encontramos el pasaje «Salmo 151»');
    expect(await english.refusal(PASSAGE, { reference: 'John 1,'.repeat(5000) })).toBe('TOO_LONG');
  });
});

describe('the reader', () => {
  test('opens the chapter, marks what was asked, and leads on', async () => {
    const { chapter } = await lookUp(
      spanish,
      'text: "Ps.23.5-Ps.24.2,John.1"',
      'chapter { passage { name } previous { name } next { name } remainder { name } rows { isAsked } }',
    );
    expect(chapter).toEqual({
      passage: { name: 'Salmo 23' },
      previous: { name: 'Salmo 22' },
      next: { name: 'Salmo 24' },
      remainder: { name: 'Salmo 24:1–2; Juan 1' },
      rows: [false, false, false, false, true, true].map((isAsked) => ({ isAsked })),
    });
  });

  test("a guide's link reaches the same words in Spanish, and the way back to English", async () => {
    const { chapter } = await lookUp(
      spanish,
      'text: "Jonah.1.17", hasStandardNumbers: true',
      'chapter { asked { name } versions { passage { path } } }',
    );
    expect(chapter.asked.name).toBe('Jonás 2:1');
    expect(chapter.versions[0].passage.path).toBe('/study?passage=Jonah.1.17&bible=KJV');
  });

  test('aligns verses that moved or were joined, from either side', async () => {
    const rowsOf = async (caller, text) => {
      const selection = 'chapter { rows(withParallel: true) { verses { text } parallel { text } } }';
      const { chapter } = await lookUp(caller, `text: "${text}"`, selection);
      return chapter.rows.map((row) => [...row.verses, ...row.parallel].map((verse) => verse.text).join('|'));
    };
    const rows = await rowsOf(spanish, 'Jonás 2');
    expect([rows[0], rows[1], rows.at(-1)]).toEqual([
      'Barco 17.|Ship 17.',
      'Pez 1.|Fish 1.',
      'Pez 9. Pez 10.|Fish 9.|Fish 10.',
    ]);
    expect((await rowsOf(english, 'Jonah 1')).at(-1)).toBe('Ship 17.|Barco 17.');
  });
});

describe('words', () => {
  const found = async (caller, text, page = 'first: 25') => {
    const selection = `matches(${page}) { totalCount nodes { translation passage { osis } } pageInfo { endCursor startCursor } }`;
    const { matches } = await lookUp(caller, `text: ${JSON.stringify(text)}`, selection);
    return { ...matches, places: matches.nodes.map(({ translation, passage }) => `${translation} ${passage.osis}`) };
  };

  test('the phrase comes first, then whole words, then longer forms', async () => {
    expect((await found(english, 'Good shepherd')).places).toEqual(['KJV Ps.24.3', 'KJV Ps.24.2', 'KJV Ps.24.1']);
    expect((await found(spanish, 'fe')).places).toEqual(['RV1909 Ps.24.2']);
  });

  test.each(['fue a ver su corazon', 'CORAZÓN', '«corazón»'.normalize('NFD')])(
    '"%s" needs no accents',
    async (text) => {
      expect((await found(spanish, text)).places).toEqual(['RV1909 Ps.24.1']);
      expect((await found(english, text)).places).toEqual(['RV1909 Ps.24.1']);
    },
  );

  test.each(['%', '_', "'; --", '\\', ' '])('"%s" is only text', async (text) => {
    expect((await found(english, text)).totalCount).toBe(0);
  });

  test('pages forward and back', async () => {
    const first = await found(english, 'ship', 'first: 10');
    const second = await found(english, 'ship', `first: 10, after: "${first.pageInfo.endCursor}"`);
    expect([first.totalCount, second.places.length, second.places[0]]).toEqual([17, 7, 'KJV Jonah.1.11']);
    expect(await found(english, 'ship', `first: 10, before: "${second.pageInfo.startCursor}"`)).toEqual(first);
  });

  test("a book's name opens it unless words are asked for, and its abbreviation is a word", async () => {
    const opens = async (args) => (await lookUp(spanish, args, 'chapter { passage { osis } }')).chapter?.passage.osis;
    expect(await opens('text: "Jonás"')).toBe('Jonah.1');
    expect([await opens('text: "Jonás", asWords: true'), await opens('text: "Mal"')]).toEqual([undefined, undefined]);
  });
});
