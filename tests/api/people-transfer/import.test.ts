import iconv from 'iconv-lite';
import { beforeEach, describe, expect, test } from 'vitest';
import { peopleByFormerId } from '#modules/people-transfer';
import { peopleImporter } from '#server/modules/people-transfer/importer.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { startSite } from '../../support/site.ts';
import {
  breezeWorkbook,
  IMPORT,
  PLANNING_CENTER,
  PREVIEW,
  START,
  transfers,
  UNDO,
  UPLOAD,
} from '../../support/spreadsheets.ts';

const site = await startSite();
const office = await site.as('office');
const { upload, preview, run, undo, stored, idOf, clear } = transfers(site, office);

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id }');
const UPDATE = mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' });
const CONSENT = mutation('personConsentSet', { id: 'ID!', channel: 'Channel!', isGranted: 'Boolean!' });
const MERGE = mutation('personMerge', { fromId: 'ID!', intoId: 'ID!' });
const NOTE = mutation('personNoteCreate', { personId: 'ID!', input: 'PersonNoteInput!' });

const create = async (input) => (await office.mutate(CREATE, { input })).person.id;
const edit = async (firstName, input) => office.mutate(UPDATE, { id: await idOf(firstName), input });
const codes = ({ problems }) => problems.map(({ row, code }) => `${row} ${code}`);
const ROSA = { firstName: 'Rosa', lastName: 'Muñoz', email: 'casa@example.org' };

beforeEach(async () => void (await clear()));

describe('files that churches bring', () => {
  test('birthdays 1950, 7/4, 7/4/1950, 7/4/48 and blank', async () => {
    const file = 'First Name,Last Name,Birthday\nA,Uno,1950\nB,Dos,7/4\nC,Tres,7/4/1950\nD,Cuatro,7/4/48\nE,Cinco,';
    const id = await upload(file);
    const { problems, layout } = await office.with({ language: 'es' }).query(PREVIEW, { id });
    expect(problems).toMatchObject([
      { row: 2, message: 'Birthday: A «1950» le falta el mes o el día. Se omite el dato.' },
    ]);
    expect(layout.dates).toEqual({ order: 'monthFirst', basis: 'assumed' });
    expect(await office.problem(START, { id })).toMatchObject({ code: 'IMPORT_HAS_LOSSES' });
    await run(file, { acceptProblems: true });
    expect((await stored()).map((each) => each.birth_date)).toEqual([
      null,
      '--07-04',
      '1950-07-04',
      '1948-07-04',
      null,
    ]);
  });

  test.each([
    ['Windows-1252 with semicolons', iconv.encode('Nombre;Apellido\r\nJosé;Muñoz\r\n', 'windows-1252')],
    ['UTF-8 with a BOM and commas', '\ufeffNombre,Apellido\nJosé,Muñoz\n'],
  ])('José Muñoz in %s', async (_, file) => {
    await run(file);
    expect(await stored()).toMatchObject([{ first_name: 'José', last_name: 'Muñoz', language: 'es' }]);
  });

  test('Planning Center, where Rosa and Luis share an email and 1885 is no year', async () => {
    const { layout } = await preview(PLANNING_CENTER);
    expect(layout.columns.filter(({ field }) => !field).map(({ heading }) => heading)).toEqual([
      'Given Name',
      'Middle Name',
      'Household Primary Contact',
    ]);
    await run(PLANNING_CENTER);
    const home = {
      email: 'casa@example.org',
      household: 'Muñoz Household',
      street: '12 Olive Ave',
      postal_code: '93701',
    };
    expect(await stored()).toMatchObject([
      { first_name: 'Ana', email: 'ana@example.com', is_child: true, status: 'visitor', city: 'Clovis' },
      {
        first_name: 'Luis',
        nickname: 'Lucho',
        phone: '+15595550100',
        birth_date: '--07-04',
        status: 'inactive',
        ...home,
      },
      { first_name: 'Rosa', phone: '+15595550101', birth_date: '1948-03-01', status: 'member', ...home },
    ]);
    expect(await site.sql('SELECT FROM household')).toHaveLength(2);
  });

  test('Breeze as .xlsx, whatever the file is called, where Family is an id', async () => {
    await run(await breezeWorkbook());
    const home = { household: 'Kim', street: '4 Elm St', region: 'MA', postal_code: '01970' };
    expect(await stored()).toMatchObject([
      {
        first_name: 'Eli',
        phone: '+15595550112',
        birth_date: '2015-12-31',
        is_child: true,
        status: 'regular',
        ...home,
      },
      {
        first_name: 'Grace',
        phone: '+15595550111',
        birth_date: '1950-07-04',
        is_child: false,
        status: 'member',
        ...home,
      },
    ]);
  });

  test('unknown headings stop the import until the mapping is corrected', async () => {
    const file = 'Quién,Cuándo\n"Ruiz, Ana",7/4/1950';
    expect(await preview(file)).toMatchObject({ canStart: false, problems: [{ code: 'IMPORT_NO_NAME_COLUMN' }] });
    const id = await upload(file);
    expect(await office.problem(START, { id, input: { acceptProblems: true } })).toMatchObject({
      code: 'IMPORT_NO_NAME_COLUMN',
    });
    const columns = [
      { index: 0, field: 'fullName' },
      { index: 1, field: 'birthDate' },
    ];
    await run(file, { reading: { columns, dateOrder: 'dayFirst' }, status: 'member', language: 'es' });
    expect(await stored()).toMatchObject([
      { first_name: 'Ana', birth_date: '1950-04-07', status: 'member', language: 'es' },
    ]);
  });

  test('a refused file says why, in the reader’s language', async () => {
    const refuse = (content) => office.with({ language: 'es' }).problem(UPLOAD, { file: new File([content], 'a.csv') });
    expect((await refuse('')).message).toBe('El archivo está vacío.');
    expect((await refuse(`Name\n${'Ana\n'.repeat(60_000)}`)).message).toContain('más de 50000 filas');
    expect((await refuse(Buffer.alloc(21 * 1024 * 1024))).code).toBe('FILE_TOO_LARGE');
  });
});

describe('nobody is added twice', () => {
  test('on a second run, even after an edit and a merge', async () => {
    await run(PLANNING_CENTER);
    const before = await stored();
    expect((await run(PLANNING_CENTER)).counts).toEqual({ added: 0, updated: 0, unchanged: 3, leftOut: 0 });
    expect(await stored()).toEqual(before);
    await edit('Rosa', { lastName: 'Vega', email: 'rosa@example.org' });
    await office.mutate(MERGE, { fromId: await idOf('Ana'), intoId: await idOf('Luis') });
    expect((await run(PLANNING_CENTER)).counts).toMatchObject({ added: 0, unchanged: 3 });
  });

  test('when one file is started twice at once, or uploaded twice', async () => {
    const [first, second] = [await upload(PLANNING_CENTER), await upload(PLANNING_CENTER)];
    const answers = await Promise.all([first, first, second].map((id) => office.query(START, { id })));
    expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'IMPORT_ALREADY_STARTED' }]);
    await Promise.all([site.runJobs(), site.runJobs()]);
    expect(await stored()).toHaveLength(3);
  });

  test('a repeated row is one person, but a father and son with one name and email are two', async () => {
    const file =
      'Name,Email,DOB\nJosé Paz,paz@example.org,1950-01-02\nJose PAZ,paz@example.org,\nJosé Paz,paz@example.org,1980-03-04';
    expect(codes(await preview(file))).toEqual(['3 IMPORT_REPEATED_ROW']);
    expect((await run(file)).counts.added).toBe(2);
    expect((await run(file)).counts.added).toBe(0);
  });

  test('a match by name alone, a namesake and an undecidable row are each named', async () => {
    await create({ firstName: 'Ana', lastName: 'Ruiz' });
    await create({ firstName: 'Eli', lastName: 'Paz', email: 'eli@example.org' });
    for (const email of ['a@example.org', 'b@example.org']) await create({ firstName: 'Al', lastName: 'Lee', email });
    const found = await preview('Name,Email\nAna Ruiz,ana@example.org\nEli Paz,other@example.org\nAl Lee,');
    expect(codes(found)).toEqual(['2 IMPORT_MATCHED_BY_NAME', '3 IMPORT_NAMESAKE', '4 IMPORT_SEVERAL_MATCHES']);
    expect(found.counts).toEqual({ added: 1, updated: 1, unchanged: 0, leftOut: 1 });
  });
});

describe('people who are already here', () => {
  const file = 'First,Last,Email,Phone,DOB,Tags\nrosa,munoz,casa@example.org,559-555-0199,1948-03-01,"choir, Ushers"';

  test('have blanks filled, and other details replaced only on request', async () => {
    await create({ ...ROSA, phone: '559-555-0101', birthDate: '--03-01', tags: ['Choir'] });
    expect(codes(await preview(file))).toEqual(['2 IMPORT_DIFFERS']);
    await run(file);
    expect(await stored()).toMatchObject([
      { last_name: 'Muñoz', phone: '+15595550101', birth_date: '1948-03-01', tags: ['Choir', 'Ushers'] },
    ]);
    await run(file, { overwrite: true });
    expect(await stored()).toMatchObject([{ last_name: 'Muñoz', phone: '+15595550199' }]);
  });

  test('never have text consent moved to another number, or lose an opt-out', async () => {
    const id = await create({ ...ROSA, phone: '559-555-0101', status: 'deceased' });
    await office.mutate(CONSENT, { id, channel: 'text', isGranted: true });
    await office.mutate(CONSENT, { id, channel: 'email', isGranted: false });
    await run(
      `Name,Email,Phone,Receives Email,Agreed to Texts,Status
      Rosa Muñoz,casa@example.org,559-555-0199,Yes,Yes,Member
      Luis Muñoz,casa@example.org,559-555-0198,Yes,Yes,
      Ana Ruiz,ana@example.org,559-555-0197,No,Yes,`,
      { overwrite: true },
    );
    expect(await stored()).toMatchObject([
      { first_name: 'Ana', wants_email: false },
      { first_name: 'Luis', wants_email: false },
      { first_name: 'Rosa', wants_email: false, phone: '+15595550101', status: 'deceased' },
    ]);
  });
});

describe('undo', () => {
  test('leaves the directory as it was, and the file can be imported again', async () => {
    await run('First,Last,Email,Household,Street,Status\nRosa,Muñoz,casa@example.org,Los Muñoz,1 Old Rd,Visitor');
    const before = await stored();
    const done = await run(PLANNING_CENTER, { overwrite: true });
    expect((await stored())[2]).toMatchObject({ status: 'member', street: '12 Olive Ave' });
    expect((await undo(done)).undoCounts).toEqual({ removed: 2, restored: 1, kept: 0 });
    expect(await stored()).toEqual(before);
    expect(await site.sql('SELECT FROM household')).toHaveLength(1);
    expect(await office.problem(UNDO, { id: done.id })).toMatchObject({ code: 'IMPORT_NOT_UNDOABLE' });
    expect((await run(PLANNING_CENTER)).counts.added).toBe(2);
  });

  test('keeps and names whoever was since edited, merged or given a note', async () => {
    await create(ROSA);
    const twin = await create({ firstName: 'Deb', lastName: 'D' });
    const done = await run(
      'Name,Email,Phone,DOB,Household,Do not email\nAl A,,,,Uno,\nBea B,,,,Dos,\nCy C,,,,,\nDi D,,,,,\nEd E,,,,Tres,yes\nRosa Muñoz,casa@example.org,559-555-0101,1948-03-01,,yes',
    );
    await edit('Al', { tags: ['Choir'] });
    await office.mutate(NOTE, { personId: await idOf('Bea'), input: { body: 'zebra' } });
    await office.mutate(MERGE, { fromId: await idOf('Di'), intoId: twin });
    await edit('Rosa', { phone: '559-555-0155' });
    const { undoCounts, keptPeople } = await undo(done);
    expect(undoCounts).toEqual({ removed: 2, restored: 0, kept: 4 });
    expect(keptPeople.nodes.map(({ firstName }) => firstName)).toEqual(['Al', 'Bea', 'Deb', 'Rosa']);
    expect(await stored()).toMatchObject([
      { household: 'Uno' },
      { household: 'Dos' },
      {},
      { phone: '+15595550155', birth_date: null, wants_email: false },
    ]);
  });

  test('of two imports, newest first, takes back both', async () => {
    const first = await run('Name,Email\nAna Ruiz,ana@example.org');
    await undo(await run('Name,Email,Phone,Household\nAna Ruiz,ana@example.org,559-555-0101,Ruiz'));
    await undo(first);
    expect(await stored()).toEqual([]);
  });
});

test('each step is audited, and the file is dropped once it is imported or a day old', async () => {
  await site.sql('DELETE FROM audit_entry');
  await undo(await run(PLANNING_CENTER));
  const entries = await site.sql('SELECT action, subject FROM audit_entry ORDER BY created_at');
  expect(entries).toEqual(
    ['Upload', 'Start', 'Undo'].map((step) => ({ action: `peopleImport${step}`, subject: 'gente.csv' })),
  );
  const id = await upload(PLANNING_CENTER);
  await peopleImporter.sweep.run(site.ctx());
  expect(await office.query(IMPORT, { id })).toMatchObject({ status: 'draft' });
  travel({ hours: 25 });
  await peopleImporter.sweep.run(site.ctx());
  expect(await site.sql('SELECT status, sheets FROM people_import')).toEqual([{ status: 'undone', sheets: null }]);
});

test('a treasurer may not import or preview', async () => {
  const treasurer = await site.as('treasurer');
  const id = await upload(PLANNING_CENTER);
  for (const operation of [PREVIEW, START, UNDO]) expect(await treasurer.refusal(operation, { id })).toBe('FORBIDDEN');
});

test('a flag that is not known stops the import until it is decided', async () => {
  const file = 'Name,Status,Gone\nAna Ruiz,Active,Yes\nEli Paz,Active,No';
  expect(await preview(file)).toMatchObject({ canStart: false, problems: [{ effect: 'needsDecision' }] });
  const refusal = await office.problem(START, { id: await upload(file), input: { acceptProblems: true } });
  expect(refusal.message).toContain('“Gone” looks like a flag');
  await run(file, { reading: { columns: [{ index: 2, field: 'isDeceased' }] } });
  expect(await stored()).toMatchObject([{ status: 'deceased' }, { status: 'regular' }]);
});

describe('an old system’s id', () => {
  test('finds its person after a merge, under a nickname too', async () => {
    await run(PLANNING_CENTER);
    const [luis, rosa] = [await idOf('Luis'), await idOf('Rosa')];
    await office.mutate(MERGE, { fromId: await idOf('Ana'), intoId: rosa });
    expect(Object.fromEntries(await peopleByFormerId(site.ctx(), ['101', '102', '103', '9']))).toEqual({
      101: [rosa],
      102: [luis],
      103: [rosa],
    });
    expect(await preview('ID,Name\n102.0,Lucho Muñoz')).toMatchObject({ counts: { added: 0 }, doubts: [] });
  });

  test('is not enough in an unrelated list', async () => {
    await run(PLANNING_CENTER);
    expect((await preview('ID,Name\n101,Eli Muñoz')).doubts).toMatchObject([
      { code: 'IMPORT_ID_OF_ANOTHER', choice: 'another' },
    ]);
  });
});
