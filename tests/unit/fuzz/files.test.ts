import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PlainError } from '#platform/plain-error.ts';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { archiveOf, entryOf } from '#server/modules/backups/archive.ts';
import { checkBackup } from '#server/modules/backups/check-backup.ts';
import { GIFTS_FORMAT } from '#server/modules/gift-import/columns.ts';
import { readGiftFile } from '#server/modules/gift-import/read-gifts.ts';
import { audioFacts } from '#server/modules/media/audio-formats.ts';
import { documentFormatOf } from '#server/modules/media/document-formats.ts';
import { damagedCopies, runs, textsLike, valueOrRefusal } from '../../support/fuzz.ts';
import { fileTeardown } from '../../support/site.ts';
import { breezeWorkbook, parseSheets, PLANNING_CENTER, readPeople } from '../../support/spreadsheets.ts';

const folder = scratchFolder(fileTeardown());
const workbook = await breezeWorkbook();

const GIFTS =
  'Date,Name,Fund,Amount,Method\n12/20/2026,Rosa Muñoz,"General ($60), Missions ($40)",$100.00,Check\nTotal,,,100';

const readGifts = async (text) =>
  readGiftFile(await parseSheets(Buffer.from(text), GIFTS_FORMAT.vocabulary), {}, new Date('2026-12-25T20:00:00Z'));

const editedWorkbooks = fc.oneof(
  ...['xl/worksheets/sheet1.xml', 'xl/styles.xml', 'xl/workbook.xml'].map((name) => {
    const parts = unzipSync(workbook);
    const edits = textsLike([Buffer.from(parts[name]).toString()], 20_000);
    return edits.map((xml) => zipSync({ ...parts, [name]: Buffer.from(xml) }, { level: 0 }));
  }),
);

test.each([
  ['a people file', readPeople, PLANNING_CENTER, textsLike([PLANNING_CENTER], 5000)],
  ['a gift file', readGifts, GIFTS, textsLike([GIFTS], 5000)],
  ['a workbook', readPeople, workbook, damagedCopies(workbook)],
  ["a workbook's XML", readPeople, workbook, editedWorkbooks],
])('%s, however damaged, is read or clearly refused', async (_, parse, whole, damaged) => {
  await parse(whole);
  const property = fc.property(damaged, async (content) => {
    const { problems = [] } = (await valueOrRefusal(() => parse(content))) ?? {};
    for (const { code } of problems) expect(code).toMatch(/^[A-Z_]+$/);
  });
  await fc.assert(property, runs(60));
});

test('a damaged document or recording is recognised as what it was, or not at all', async () => {
  const tone = readFileSync('tests/fixtures/tone.m4a');
  const property = fc.property(damagedCopies(workbook), damagedCopies(tone), async (document, recording) => {
    expect(['xlsx', undefined]).toContain(await documentFormatOf(document));
    const content = Readable.from([recording], { objectMode: false });
    const facts = await valueOrRefusal(() => audioFacts(content, recording.length));
    expect(['m4a', undefined]).toContain(facts?.format);
  });
  await fc.assert(property, runs(60));
});

test('a damaged backup is refused in a sentence, unless only its padding was touched', async () => {
  const header = { format: 1, createdAt: '2026-12-25T20:00:00Z', masterKey: 'k'.repeat(43), migrations: [] };
  const whole = { ...header, tables: { person: ['id'] }, sequences: {} };
  const entries = {
    'backup.json': JSON.stringify(whole),
    'tables/person/000001.gz': 'rows',
    'media/a.webp': 'picture',
  };
  const backup = await buffer(
    archiveOf(Object.entries(entries).map(([name, text]) => entryOf(name, Buffer.from(text)))),
  );
  const path = join(folder, 'damaged.tar');
  const check = (bytes) => (writeFileSync(path, bytes), checkBackup(path));
  expect(await check(backup)).toEqual(whole);
  const property = fc.property(damagedCopies(backup), async (bytes) => {
    const outcome = await check(bytes).catch((error) => error);
    if (outcome instanceof PlainError) return void expect(outcome.message).toMatch(/Nothing was changed\.$/);
    expect(outcome).toEqual(whole);
    for (const text of Object.values(entries)) expect(bytes.includes(text)).toBe(true);
  });
  await fc.assert(property, runs(200));
});
