import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { UserError } from '#platform/errors.ts';
import { verseText } from '#server/modules/bible/sword/osis-text.ts';
import { prepareBible } from '#server/modules/bible/sword/unpack.ts';
import { swordFiles, TINY_BIBLES } from '../../support/bible.ts';

const prepared = (files) => prepareBible({ zip: zipSync(files, { level: 0 }) });

async function versesOf(files) {
  const rows = (await prepared(files)).batches.flatMap((batch) => JSON.parse(batch));
  return Object.fromEntries(rows.map(({ key, text }) => [key, text]));
}

const refusalOf = (files) =>
  prepared(files).then(
    () => 'accepted',
    ({ problems: [{ code, params }] }) => [code, params?.setting].filter(Boolean).join(' '),
  );

const added = (words) => `<transChange type="added">${words}</transChange>`;

describe('markup', () => {
  test.each([
    ['en', 'one<note placement="foot"><reference>1:1</reference>a note</note>two', 'one two'],
    ['en', 'coins<note>a note</note>? Yes', 'coins? Yes'],
    ['en', '<q who="Jesus">“Go.”</q><w>Then</w> he went', '“Go.” Then he went'],
    ['en', 'first;<l eID="a"/><l sID="b"/>second', 'first; second'],
    ['en', '<w>give</w>n to <w>God</w>’<w>s</w> own', 'given to God’s own'],
    ['en', '¶ my name \\nd JEHOVAH</divineName> was', 'my name JEHOVAH was'],
    ['en', 'salt &amp; light &lt;b&gt;', 'salt & light <b>'],
    ['en', 'Amen. <title>Written from Rome.</title>', 'Amen.'],
    ['es', `<w>allí</w>${added('también')}<w>había</w>`, 'allí también había'],
    ['es', `<w>dános</w>${added('lo')} hoy, y <w>pagar</w>${added('la')}`, 'dánoslo hoy, y pagarla'],
    ['es', `<w>Josué</w>${added('los')} vió, y <w>no</w>${added('lo')}<w>hizo</w>`, 'Josué los vió, y no lo hizo'],
    ['es', `${added('y vi')}<w>las casas</w>`, 'y vi las casas'],
  ])('%s: %s', (language, osis, text) => expect(verseText(osis, language).text).toBe(text));

  test("a psalm's title stands apart", () => {
    expect(verseText('<title type="psalm">A <w>song</w>.</title> <lg/>Sing', 'en')).toEqual({
      heading: 'A song.',
      text: 'Sing',
    });
  });
});

describe('a module', () => {
  test('keeps the 66 books, and each verse its number past empty and joined ones', async () => {
    const files = swordFiles('mine', {
      'Mal.4': [
        'One',
        '',
        'Three and four',
        null,
        'Five<chapter eID="Mal.4"/><div type="glossary"/>A glossary',
        'Stray',
      ],
      'Tob.1': ['Not among the 66'],
      'Matt.1': ['Next'],
    });
    expect(await versesOf(files)).toEqual({
      39004001: 'One',
      39004003: 'Three and four',
      39004005: 'Five',
      40001001: 'Next',
    });
  });

  test('is the same in Latin-1, with wide entries, or zipped again on a Mac', async () => {
    const chapters = { 'Gen.1': ['Peña'] };
    const inFolder = Object.entries(swordFiles('mine', chapters)).map(([path, bytes]) => [`Mi Biblia/${path}`, bytes]);
    for (const files of [
      swordFiles('mine', chapters, { Encoding: undefined }),
      swordFiles('mine', chapters, { ModDrv: 'zText4' }),
      { ...Object.fromEntries(inFolder), '__MACOSX/Mi Biblia/mods.d/._mine.conf': Buffer.from('x') },
    ])
      expect(await versesOf(files)).toEqual({ 1001001: 'Peña' });
  });

  test.each([
    [{ CipherKey: '' }, 'BIBLE_MODULE_LOCKED'],
    [{ ModDrv: 'zCom' }, 'BIBLE_MODULE_UNSUPPORTED ModDrv=zCom'],
    [{ CompressType: 'XZ' }, 'BIBLE_MODULE_UNSUPPORTED CompressType=XZ'],
    [{ SourceType: 'GBF' }, 'BIBLE_MODULE_UNSUPPORTED SourceType=GBF'],
    [{ Versification: 'Vulg' }, 'BIBLE_MODULE_UNSUPPORTED Versification=Vulg'],
    [{ Lang: 'fr' }, 'BIBLE_MODULE_UNSUPPORTED Lang=fr'],
    [{ DataPath: '../../elsewhere/' }, 'BIBLE_MODULE_DAMAGED'],
  ])('with %o is refused as %s', async (settings, refusal) => {
    expect(await refusalOf(swordFiles('mine', { 'Gen.1': ['A'] }, settings))).toBe(refusal);
  });

  test('is refused when it is none, is two, or unpacks too far', async () => {
    const files = swordFiles('mine', { 'Gen.1': ['A'] });
    expect(await refusalOf({ 'notes.txt': Buffer.from('Hello') })).toBe('NOT_A_BIBLE_MODULE');
    expect(await refusalOf({ ...files, ...swordFiles('other', { 'Gen.1': ['B'] }) })).toBe('SEVERAL_BIBLE_MODULES');

    const swollen = deflateSync(Buffer.alloc(101 * 1024 * 1024), { level: 1 });
    const blocks = Buffer.from(files['modules/texts/ztext/mine/ot.bzs']);
    blocks.writeUInt32LE(swollen.length, 4);
    const parts = { 'modules/texts/ztext/mine/ot.bzs': blocks, 'modules/texts/ztext/mine/ot.bzz': swollen };
    expect(await refusalOf({ ...files, ...parts })).toBe('BIBLE_MODULE_TOO_LARGE');

    const zip = Buffer.from(zipSync(files, { level: 0 }));
    zip.writeUInt32LE(2 ** 30, zip.lastIndexOf('PK\x01\x02') + 24);
    await expect(prepareBible({ zip })).rejects.toThrow('BIBLE_MODULE_TOO_LARGE');
  });

  test('with any bytes changed or cut off is read or refused, and nothing else', async () => {
    const files = swordFiles('spaRV1909eb', TINY_BIBLES.spaRV1909eb);
    const harm = fc.record({
      name: fc.constantFrom('the zip', ...Object.keys(files)),
      changes: fc.array(fc.tuple(fc.nat(5000), fc.nat(255)), { minLength: 1, maxLength: 6 }),
      cut: fc.option(fc.nat(900), { freq: 2 }),
    });
    const outcomes = new Set();
    const property = fc.property(harm, async ({ name, changes, cut }) => {
      const bytes = Buffer.from(files[name] ?? zipSync(files));
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      const harmed = bytes.subarray(0, cut ?? undefined);
      const reading = files[name] ? prepared({ ...files, [name]: harmed }) : prepareBible({ zip: harmed });
      const outcome = await reading.catch((error) => error);
      expect(outcome instanceof UserError || outcome.verseCount > 0, String(outcome)).toBe(true);
      outcomes.add(outcome.message ?? 'read');
    });
    await fc.assert(property, { numRuns: 400 });
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'BIBLE_MODULE_DAMAGED', 'NOT_A_BIBLE_MODULE']));
  });

  test('any markup gives text that PostgreSQL can store', async () => {
    const pieces = [
      '<note>',
      '</note>',
      '<title>',
      '</title>',
      '<w',
      '>',
      '&#0;',
      '&#xD800;',
      '\0',
      '\ud800',
      'a',
      ' ',
    ];
    const property = fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
      expect(Object.values(verseText(parts.join(''), 'es')).join('')).not.toMatch(/[\p{Cc}\p{Cs}]/u);
    });
    await fc.assert(property);
  });
});
