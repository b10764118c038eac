import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { mutation } from '../../support/caller.ts';
import { BREEZE_GIVING, openLedger, REINSTATE, REVERSE } from '../../support/ledger.ts';
import { addPerson, PERSON_DELETE, PERSON_MERGE, PERSON_UPDATE } from '../../support/people.ts';
import { BUILT_COMMAND, launch } from '../../support/process.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const ledger = await openLedger(site);
const { treasurer } = ledger;
const office = await site.as('office');

const COUNTS = 'counts { added refunds unchanged leftOut newDonors cents }';
const UPLOAD = mutation('giftImportUpload', { file: 'Upload!' }, 'giftImport { id }');
const START = mutation('giftImportStart', { id: 'ID!', input: 'GiftImportInput' });
const UNDO = mutation('giftImportUndo', { id: 'ID!' }, 'giftImport { status }');
const PREVIEW = `query ($id: ID!, $input: GiftImportInput) { giftImportPreview(id: $id, input: $input) {
  ${COUNTS} funds { name fundId } problems { row code } } }`;

const upload = async (content) =>
  (await treasurer.mutate(UPLOAD, { file: new File([content], 'gifts.csv') })).giftImport.id;
const preview = async (content) => treasurer.query(PREVIEW, { id: await upload(content) });
const year = (number) => ({ from: `${number}-01-01`, to: `${number}-12-31` });
const peopleCalled = (lastName) => site.sql('SELECT id FROM person WHERE last_name = $1', [lastName]);

async function importFile(content, input?) {
  const id = await upload(content);
  await treasurer.mutate(START, { id, input });
  await site.runJobs();
  const run = await treasurer.query(`query ($id: ID!) { giftImport(id: $id) { status ${COUNTS} } }`, { id });
  expect(run.status).toBe('done');
  return { id, ...run.counts };
}

describe('a Breeze file', () => {
  const input = { funds: [{ name: 'General Fund', fundId: ledger.tithes }] };
  let grace, id;
  beforeAll(async () => void (grace = await addPerson(office, 'Grace Kim')));

  test('is previewed without a change to the ledger', async () => {
    expect(await preview(BREEZE_GIVING)).toEqual({
      counts: { added: 4, refunds: 1, unchanged: 0, leftOut: 0, newDonors: 1, cents: 132_775 },
      funds: [
        { name: 'General Fund', fundId: null },
        { name: 'Missions', fundId: ledger.missions },
      ],
      problems: [],
    });
    expect(await ledger.total()).toBe(0);
  });

  test('is imported with its donors, funds and refunds', async () => {
    ({ id } = await importFile(BREEZE_GIVING, input));
    expect((await ledger.report(2026)).funds).toMatchObject([{ cents: 103_725 }, { cents: 29_050 }]);
    expect(await ledger.gifts({ personId: grace.id })).toMatchObject([
      { givenOn: '2026-01-18', method: 'card', cents: 4000 },
      {
        givenOn: '2026-01-04',
        reference: '1042',
        cents: 0,
        corrections: [{ cause: 'refund', reason: '2026-01-20 · Returned' }],
      },
    ]);
  });

  test('then adds nothing when it, or the ledger’s export, is sent again', async () => {
    expect(await importFile(BREEZE_GIVING)).toMatchObject({ added: 0, refunds: 0, unchanged: 5, newDonors: 0 });
    expect(await importFile(await ledger.exportFile())).toMatchObject({ added: 0, unchanged: 4 });
    expect(await ledger.total()).toBe(132_775);
  });

  test('then is undone, once and for good', async () => {
    await treasurer.mutate(UNDO, { id });
    expect([await ledger.total(), await ledger.gifts(), await peopleCalled('Muñoz')]).toEqual([0, [], []]);
    const undone = await ledger.gifts({ isCorrected: true });
    expect(undone.map(({ cents, donor }) => [cents, donor])).toEqual(Array(4).fill([0, null]));
    expect(await treasurer.problem(REINSTATE, { id: undone[0].id, reason: 'x' })).toMatchObject({
      code: 'GIFT_NOT_REVERSED',
    });
    expect(await treasurer.problem(UNDO, { id })).toMatchObject({ code: 'IMPORT_NOT_UNDOABLE' });
  });

  test('then can be imported again', async () => {
    expect(await importFile(BREEZE_GIVING, input)).toMatchObject({ added: 4, refunds: 1 });
    expect(await ledger.total()).toBe(132_775);
  });
});

test('like rows are separate gifts, and a longer file adds only its new rows, even after a merge', async () => {
  const rows = (count) => `Fecha;Donante;Cantidad;Fondo\n${'15/03/2020;Peña, Íñigo;20,00;Jóvenes\n'.repeat(count)}`;
  expect(await importFile(rows(2))).toMatchObject({ added: 2, newDonors: 1 });
  const [[from], into] = [await peopleCalled('Peña'), await addPerson(office, 'Ignacio Sión')];
  await office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id });
  expect(await importFile(rows(3))).toMatchObject({ added: 1, unchanged: 2, newDonors: 0 });
  expect(await ledger.total({ personId: into.id })).toBe(6000);
  expect((await treasurer.query('{ adminFunds { status name { es } } }')).at(-1)).toEqual({
    status: 'office',
    name: { es: 'Jóvenes' },
  });
});

test("a gift goes to nobody's history on a doubtful name", async () => {
  const [first] = [
    await addPerson(office, 'Juan Ruiz', { email: 'juan@example.org' }),
    await addPerson(office, 'Juan Ruiz'),
  ];
  const fromForm = await addPerson(office, 'Vera Form', { email: 'stranger@example.org' });
  await site.sql("UPDATE person SET address_trust = 'form' WHERE id = $1", [fromForm.id]);
  const file =
    'Date,Name,Email,Amount\n2021-01-03,Juan Ruiz,,10\n2021-01-02,JUAN RUIZ,juan@example.org,20\n2021-01-01,Vera Form,,30\n';
  expect((await preview(file)).problems).toEqual([{ row: 2, code: 'GIFTS_SEVERAL_DONORS' }]);
  await importFile(file);
  expect(await ledger.gifts(year(2021))).toMatchObject([
    { donor: null, guestName: 'Juan Ruiz' },
    { donor: { id: first.id } },
    { donor: { name: 'Vera Form' } },
  ]);
  expect(await ledger.total({ personId: fromForm.id })).toBe(0);
});

test('a refund finds a gift that is already here, and undoing its import puts the money back', async () => {
  const personId = await ledger.addDonor('Ray Refund');
  await ledger.count([{ personId, cents: 8000 }], '2022-12-25');
  const file =
    'Date,Name,Amount\n2023-01-05,Ray Refund,(30.00)\n2023-01-06,Ray Refund,-51\n2022-12-25,Ray Refund,abc\n';
  expect((await preview(file)).problems.map(({ code }) => code)).toEqual([
    'GIFTS_REFUND_OF_OTHER_YEAR',
    'GIFTS_REFUND_UNMATCHED',
    'GIFTS_NOT_AN_AMOUNT',
  ]);
  expect(await treasurer.problem(START, { id: await upload(file) })).toMatchObject({ code: 'IMPORT_HAS_LOSSES' });
  const { id, ...counts } = await importFile(file, { acceptProblems: true });
  expect(counts).toMatchObject({ refunds: 1, leftOut: 2, cents: -3000 });
  expect([await ledger.total(year(2022)), await ledger.total(year(2023))]).toEqual([5000, 0]);
  await treasurer.mutate(UNDO, { id });
  expect(await ledger.total(year(2022))).toBe(8000);
  expect((await preview('Date,Name,Amount\n2022-12-25,Ray Refund,80\n')).problems).toEqual([
    { row: 2, code: 'GIFTS_LIKE_ANOTHER' },
  ]);
});

test('imports undone in any order leave nothing, and a donor who has given since is kept', async () => {
  const gifts = await importFile('Date,Name,Amount\n2024-02-01,Una Undo,100\n2024-03-01,Kay Kept,70\n');
  const refunds = await importFile('Date,Name,Amount\n2024-02-05,Una Undo,-25\n');
  const [{ id, donor }] = await ledger.gifts({ search: 'kept' });
  await treasurer.mutate(REVERSE, { id, input: { cause: 'mistake', reason: 'Less', cents: 1000 } });
  await ledger.giveOnline({ personId: donor.id, cents: 500, givenOn: '2025-01-01' });
  for (const run of [gifts, refunds]) await treasurer.mutate(UNDO, { id: run.id });
  expect(await ledger.total(year(2024))).toBe(0);
  expect([await peopleCalled('Undo'), await peopleCalled('Kept')]).toEqual([[], [{ id: donor.id }]]);
});

test('`import gifts` prints a dry run as JSON without a database, and imports with one', async () => {
  const folder = scratchFolder(teardown);
  const path = join(folder, 'gifts.csv');
  const run = (env, ...flags) =>
    launch(teardown, [...BUILT_COMMAND, 'import', 'gifts', path, ...flags], { env, cwd: folder }).finished;
  writeFileSync(path, 'Date,Name,Amount,Fund\n1/31/2019,Cli Donor,"$1,000",General\n2/1/2019,Cli Donor,,General\n');
  expect(JSON.parse((await run({}, '--dry-run', '--json')).stdout)).toEqual({
    gifts: [{ date: '2019-01-31', cents: 100_000, fund: 'General' }],
    problems: [{ row: 3, message: 'This row has no amount. The row is left out.' }],
  });
  const { DATA_DIR, DATABASE_URL } = site.environment;
  const done = await run({ DATA_DIR, DATABASE_URL }, '--accept-problems', '--fund', 'general=Misiones');
  expect(done.stdout).toContain('Added: 1. Refunds: 0. Total: $1,000.00.');
  expect(await ledger.total({ ...year(2019), fundId: ledger.missions })).toBe(100_000);
});

test('a flag that is not known must be decided, and an unknown heading is told by its contents', async () => {
  const file = 'Date,Name,Amount,Sent back,Paid with\n2011-01-02,Fay Flag,10,Yes,Zelle\n2011-01-09,Fay Flag,20,No,Cash';
  expect((await preview(file)).problems.map(({ code }) => code)).toEqual(['COLUMN_UNDECIDED', 'COLUMN_GUESSED']);
  expect(await treasurer.problem(START, { id: await upload(file), input: { acceptProblems: true } })).toMatchObject({
    code: 'COLUMN_UNDECIDED',
  });
  await importFile(file, { acceptProblems: true, reading: { columns: [{ index: 3, field: 'notReceived' }] } });
  expect(await ledger.gifts(year(2011))).toMatchObject([{ cents: 2000, method: 'cash' }]);
});

const givenBy = ({ id }) => treasurer.query(`{ donor(id: "${id}") { giving { cents } } }`);

test('a donor whom the office deleted is not added a second time', async () => {
  const ruth = await addPerson(office, 'Ruth Abara');
  await ledger.count([{ cents: 1000, personId: ruth.id }], '2012-02-05');
  await office.mutate(PERSON_DELETE, { id: ruth.id });
  expect(await importFile('Date,Name,Amount\n2012-03-04,Ruth Abara,20.00')).toMatchObject({ added: 1, newDonors: 0 });
  expect(await givenBy(ruth)).toEqual({ giving: { cents: 3000 } });
});

test('an email that the office put on another record draws no gifts to it', async () => {
  const clerk = await addPerson(await site.as('admin'), 'Olga Clerk', { email: 'olga.clerk@example.org' });
  await office.mutate(PERSON_UPDATE, { id: clerk.id, input: { email: 'quiet.giver@example.org' } });
  expect(await importFile('Date,Email,Amount\n2012-04-01,quiet.giver@example.org,77.00')).toMatchObject({ added: 1 });
  expect(await givenBy(clerk)).toEqual({ giving: { cents: 0 } });
});

test('a deleted record goes for good when the import of its only gifts is undone', async () => {
  const { id: personId } = await addPerson(office, 'Ida Gone');
  const { id } = await importFile('Date,Name,Amount\n2012-05-06,Ida Gone,20.00');
  await office.mutate(PERSON_DELETE, { id: personId });
  expect(await peopleCalled('Gone')).toHaveLength(1);
  await treasurer.mutate(UNDO, { id });
  expect(await peopleCalled('Gone')).toEqual([]);
});
