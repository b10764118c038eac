import { parse } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';
import { EXPORT, PLANNING_CENTER, transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const pastor = await site.as('pastor');
const { run, exported, stored, idOf, clear } = transfers(site, pastor);

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id }');
const HOUSEHOLD = mutation('householdCreate', { personId: 'ID!', input: 'HouseholdInput!' });
const NOTE = mutation('personNoteCreate', { personId: 'ID!', input: 'PersonNoteInput!' });

const xmlOf = (bytes) => Buffer.concat(Object.values(unzipSync(bytes))).toString();

beforeEach(async () => void (await clear()));

test('Excel gets accents, phones as text, real dates, and no year that it could invent', async () => {
  await run(`${PLANNING_CENTER}104,,Íñigo,,,Peña,,,,,,,,,,,,+52 55 1234 5678`);
  const csv = await exported('csv');
  expect(csv.subarray(0, 3).toString('hex')).toBe('efbbbf');
  expect(parse(csv, { bom: true, columns: true })).toMatchObject([
    { 'First Name': 'Ana' },
    { 'Last Name': 'Muñoz', Birthdate: 'July 4 (no year)' },
    { Birthdate: '1948-03-01', Phone: '(559) 555-0101' },
    { 'First Name': 'Íñigo', Phone: '011 52 55 1234 5678' },
  ]);
  const [headings, rosa] = await readSheet(
    await transfers(site, pastor.with({ language: 'es' })).exported('xlsx', 'member'),
  );
  expect(headings.slice(0, 2)).toEqual(['Nombre', 'Apellidos']);
  expect(rosa.slice(4, 7)).toEqual(['(559) 555-0101', new Date('1948-03-01'), 'Miembro']);
});

test.each(['csv', 'xlsx'])('a %s file long enough to be written in a thread has everyone', async (format) => {
  const inLetters = (number) => String(number).replace(/\d/g, (digit) => 'abcdefghij'[digit]);
  await run(`First Name,Last Name\n${Array.from({ length: 501 }, (_, n) => `Ana,Peña${inLetters(n)}`).join('\n')}`);
  const file = await exported(format);
  expect(format === 'csv' ? parse(file) : await readSheet(file)).toHaveLength(502);
});

test('no cell runs as a formula', async () => {
  await pastor.mutate(CREATE, {
    input: { firstName: '=1+1', lastName: '@SUM(A1)', nickname: 'x;-2+3', tags: ['+cmd'] },
  });
  const [, cells] = parse(await exported('csv'));
  expect(cells.filter((cell) => cell.includes("'"))).toEqual(["'=1+1", "'@SUM(A1)", "x;'-2+3", "'+cmd"]);
  const book = await exported('xlsx');
  expect(xmlOf(book)).not.toMatch(/<f[ >]/);
  expect((await readSheet(book))[1][0]).toBe('=1+1');
});

test('an export has no notes, is audited, and needs the people scope', async () => {
  await run(PLANNING_CENTER);
  await pastor.mutate(NOTE, { personId: await idOf('Rosa'), input: { body: 'zebra', isPastoral: true } });
  for (const text of [String(await exported('csv')), xmlOf(await exported('xlsx'))]) {
    expect(text).toContain('Rosa');
    expect(text).not.toContain('zebra');
  }
  const [entry] = await site.sql('SELECT * FROM audit_entry ORDER BY created_at DESC');
  expect(entry).toMatchObject({ action: 'peopleExport', account_id: pastor.account.id, details: { people: 3 } });
  expect(await (await site.as('editor')).refusal(EXPORT, { format: 'csv' })).toBe('FORBIDDEN');
});

const text = fc.oneof(
  fc.constantFrom('José', 'Muñoz', 'Na', 'Total', 'de la Peña', '李', "O'Neil"),
  fc.stringMatching(/^[=+\-@'"]{0,2}[a-dñÍ][a-d,;"|<&= ]{0,6}[a-d]$/),
);
const maybe = (values) => fc.option(values, { freq: 3 });
const day = fc
  .date({ min: new Date('1890-01-01'), max: new Date('2024-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const person = fc.record({
  firstName: text,
  lastName: maybe(text),
  nickname: maybe(text),
  email: maybe(fc.constantFrom('casa@example.org', '+tag@example.org', "o'neil@example.org")),
  phone: maybe(fc.constantFrom('+15595550101', '+525512345678', '+50370123456', '+14165550123')),
  birthDate: maybe(
    fc.oneof(
      day,
      day.map((iso) => `-${iso.slice(4)}`),
    ),
  ),
  status: fc.constantFrom('visitor', 'regular', 'member', 'inactive', 'deceased'),
  language: fc.constantFrom('en', 'es'),
  isChild: fc.boolean(),
  tags: fc.subarray(['Choir', 'Youth, older', '=Niños']),
  household: maybe(
    fc.record({
      name: text,
      street: maybe(text.map((name) => `${name} St`)),
      region: maybe(fc.constant('MA')),
      postalCode: maybe(fc.constant('01970')),
    }),
  ),
});

test.each(['en csv', 'es csv', 'en xlsx', 'es xlsx'])(
  '%s imports unchanged, here and on an empty site',
  async (kind) => {
    const [language, format] = kind.split(' ');
    const drawn = await fc.sample(person, { numRuns: 60 });
    for (const { household, ...input } of [...drawn, drawn[0], { phone: '+15595550177' }]) {
      const { id } = (await pastor.mutate(CREATE, { input })).person;
      if (household) await pastor.mutate(HOUSEHOLD, { personId: id, input: household });
    }
    const everyone = async () => (await stored()).map((each) => JSON.stringify(each)).sort();
    const before = await everyone();
    const file = await transfers(site, pastor.with({ language })).exported(format);
    expect((await run(file, { overwrite: true })).counts).toEqual({ added: 0, updated: 0, unchanged: 62, leftOut: 0 });
    await clear();
    await run(file);
    expect(await everyone()).toEqual(before);
  },
);
