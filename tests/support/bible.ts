import { deflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { storeBible } from '#server/modules/bible/actions/install.ts';
import { prepareBible } from '#server/modules/bible/sword/unpack.ts';
import { mutation } from './caller.ts';

function record(sizes, ...numbers) {
  const bytes = Buffer.alloc(sizes.reduce((sum, size) => sum + size));
  sizes.reduce((at, size, index) => bytes.writeUIntLE(numbers[index], at, size), 0);
  return bytes;
}

/** One block for each chapter. A verse of `null` points at the text of the verse before. */
function testament(chapters, lengthBytes, encoding) {
  const [blocks, index, data] = [[], [record([4, 4, lengthBytes], 0, 0, 0)], []];
  for (const [number, [osis, verses]] of Object.entries(chapters).entries()) {
    const heads = [
      `<div osisID="${osis.split('.')[0]}" sID="b" type="book"/><title>A book</title>`,
      `<chapter osisID="${osis}" sID="${osis}"/>`,
    ];
    let raw = Buffer.alloc(0);
    for (const entry of [...heads, ...verses]) {
      const bytes = Buffer.from(entry ?? '', encoding);
      index.push(entry === null ? index.at(-1) : record([4, 4, lengthBytes], number, raw.length, bytes.length));
      raw = Buffer.concat([raw, bytes]);
    }
    const packed = deflateSync(raw);
    blocks.push(record([4, 4, 4], Buffer.concat(data).length, packed.length, raw.length));
    data.push(packed);
  }
  return { bzs: Buffer.concat(blocks), bzv: Buffer.concat(index), bzz: Buffer.concat(data) };
}

/** The files of a SWORD module. `chapters` is like `{ 'Ps.23': [verse, …] }`, and `settings` changes its .conf. */
export function swordFiles(id, chapters, settings = {}) {
  const folder = `modules/texts/ztext/${id}/`;
  const conf = {
    DataPath: `./${folder}`,
    ModDrv: 'zText',
    SourceType: 'OSIS',
    Encoding: 'UTF-8',
    CompressType: 'ZIP',
    Lang: id.startsWith('spa') ? 'es' : 'en',
    ...settings,
  };
  const encoding = conf.Encoding ? 'utf8' : 'latin1';
  const lines = Object.entries(conf).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  const parts = Object.entries(testament(chapters, conf.ModDrv === 'zText4' ? 4 : 2, encoding));
  return {
    [`mods.d/${id}.conf`]: Buffer.from([`[${id}]`, ...lines].join('\r\n'), encoding),
    ...Object.fromEntries(parts.map(([ending, bytes]) => [`${folder}ot.${ending}`, bytes])),
  };
}

export const swordZip = (...module) => Buffer.from(zipSync(swordFiles(...module)));

const numbered = (label, count) => Array.from({ length: count }, (_, index) => `${label} ${index + 1}.`);

/** Apart from Psalm 23:1 the words are made up. Jonah has the real numbering of each translation. */
export const TINY_BIBLES = {
  engKJV2006eb: {
    'Ps.23': [
      '<title canonical="true" type="psalm">A Psalm of David.</title>The LORD is my shepherd; I shall not want.',
      ...numbered('Pasture', 6).slice(1),
    ],
    'Ps.24': ['The shepherds loveth a good song.', 'A good and kind shepherd.', 'The good shepherd sings.'],
    'Jonah.1': numbered('Ship', 17),
    'Jonah.2': numbered('Fish', 10),
    'John.1': numbered('Gospel', 9),
    '1John.1': numbered('Letter', 9),
  },
  spaRV1909eb: {
    'Ps.23': ['Salmo de David. JEHOVÁ es mi pastor; nada me faltará.', ...numbered('Pasto', 6).slice(1)],
    'Ps.24': ['Fué á ver su corazón.', 'La fe.', 'Muy feliz.'],
    'Jonah.1': [...numbered('Barco', 16), ''],
    'Jonah.2': ['Barco 17.', ...numbered('Pez', 8), 'Pez 9. Pez 10.'],
    'John.1': numbered('Evangelio', 9),
    '1John.1': numbered('Carta', 9),
  },
};

export async function addTinyBibles(site) {
  for (const [id, chapters] of Object.entries(TINY_BIBLES))
    await storeBible(site.ctx(), await prepareBible({ zip: swordZip(id, chapters) }));
}

export const PDF = '%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n';

export const PASSAGE = `query ($reference: String!, $translation: String) {
  biblePassage(reference: $reference, translation: $translation) { name translation { code } verses { number text } } }`;

export const CREATE_GUIDE = mutation(
  'studyGuideCreate',
  { input: 'StudyGuideInput!' },
  'guide { id questions { id } }',
);
export const UPDATE_GUIDE = mutation('studyGuideUpdate', { id: 'ID!', input: 'StudyGuideInput!', version: 'Int' });
export const SAVE_ENTRY = mutation('studyEntrySave', { input: 'StudyEntryInput!' }, 'entry { anchor value version }');

/** Gives an account `count` answers of 20,000 characters each, past any check. */
export function fillNotebook({ sql }, accountId, count, character = 'a') {
  return sql(
    `INSERT INTO study_entry (account_id, kind, anchor, excerpt, value, version, updated_at, search_text)
     SELECT $1, 'answer', gen_random_uuid(), '¿…?', repeat($3, 20000), 1, now(), '' FROM generate_series(1, $2)`,
    [accountId, count, character],
  );
}
