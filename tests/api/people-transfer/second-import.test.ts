import { beforeEach, describe, expect, test } from 'vitest';
import { statements } from '#server/migrations/0560-import-memory.ts';
import { mutation } from '../../support/caller.ts';
import { PASSWORD, startSite } from '../../support/site.ts';
import { PLANNING_CENTER, PREVIEW, transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const office = await site.as('office');
const { upload, preview, run, undo, exported, idOf, ...all } = transfers(site, office);

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id }');
const UPDATE = mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' });
const HOUSEHOLD = mutation('householdCreate', { personId: 'ID!', input: 'HouseholdInput!' });
const READDRESS = mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' });
const CONSENT = mutation('personConsentSet', { id: 'ID!', channel: 'Channel!', isGranted: 'Boolean!' });
const MERGE = mutation('personMerge', { fromId: 'ID!', intoId: 'ID!' });
const DELETE = mutation('personDelete', { id: 'ID!' });

const create = async (input) => (await office.mutate(CREATE, { input })).person.id;
const edit = async (firstName, input) => office.mutate(UPDATE, { id: await idOf(firstName), input });
const answer = async (firstName, channel, isGranted) =>
  office.mutate(CONSENT, { id: await idOf(firstName), channel, isGranted });
const codes = ({ problems }) => problems.map(({ row, code }) => `${row} ${code}`);
const { stored } = all;
const ROSA = { firstName: 'Rosa', lastName: 'Muñoz', email: 'casa@example.org' };

beforeEach(async () => void (await all.clear()));

test('a death and a minor’s age reach those who are here without replacing details', async () => {
  await create({ ...ROSA, status: 'member' });
  await create({ ...ROSA, firstName: 'Eli' });
  await run(
    'Name,Email,IsDeceased,Parentesco,DOB\nRosa Muñoz,casa@example.org,Yes,,\nEli Muñoz,casa@example.org,,Hijo,2016-05-01',
  );
  expect(await stored()).toMatchObject([{ is_child: true }, { status: 'deceased', is_child: false }]);
});

test('the preview shows each change before and after, and whom else an address moves', async () => {
  await run('Name,Email,Street\nRosa Muñoz,casa@example.org,1 Old Rd\nLuis Muñoz,,1 Old Rd');
  const id = await upload('Name,Email,Street,DOB\nRosa Muñoz,casa@example.org,2 New St,1948-03-01');
  expect((await office.with({ language: 'es' }).query(PREVIEW, { id, input: { overwrite: true } })).changes).toEqual([
    {
      name: 'Rosa Muñoz',
      housemates: ['Luis Muñoz'],
      details: [
        { label: 'Fecha de nacimiento', before: null, after: '1 de marzo de 1948' },
        { label: 'Dirección', before: '1 Old Rd', after: '2 New St' },
      ],
    },
  ]);
});

describe('a doubtful row', () => {
  const file = 'Name,Email\nRosa Muñoz,rosa@example.org';

  test.each([
    ['same', ['rosa@example.org']],
    ['another', ['casa@example.org', 'rosa@example.org']],
    ['skip', ['casa@example.org']],
  ])('can be %s', async (choice, emails) => {
    const id = await create(ROSA);
    expect((await preview(file)).doubts).toEqual([
      { row: 2, code: 'IMPORT_NAMESAKE', choice: 'another', candidates: [{ id }] },
    ]);
    await run(file, { overwrite: true, rows: [{ row: 2, choice }] });
    expect((await stored()).map(({ email }) => email)).toEqual(emails);
  });

  test('goes to the one of several who is chosen, and is not asked about again', async () => {
    const [, personId] = [await create(ROSA), await create(ROSA)];
    const tagged = 'Name,Email,Tags\nRosa Muñoz,casa@example.org,Choir';
    expect((await preview(tagged)).doubts).toMatchObject([{ code: 'IMPORT_SEVERAL_MATCHES', choice: 'skip' }]);
    await run(tagged, { rows: [{ row: 2, choice: 'same', personId }] });
    expect(await site.sql("SELECT id FROM person WHERE tags = '{Choir}'")).toEqual([{ id: personId }]);
    expect((await preview(tagged)).doubts).toEqual([]);
  });

  test('is told once where doubts are shown apart', async () => {
    await create(ROSA);
    const query = `query ($id: ID!) { peopleImportPreview(id: $id, hasDoubtsApart: true) { doubtCount problemCount } }`;
    expect(await office.query(query, { id: await upload(file) })).toEqual({ doubtCount: 1, problemCount: 0 });
  });

  test('that repeats another can be a second person', async () => {
    await run('Name,Street\nAl Lee,1 Elm St\nAl Lee,1 Elm St', { rows: [{ row: 3, choice: 'another' }] });
    expect(await stored()).toHaveLength(2);
  });

  test.each([
    ['Rosa Muñoz Jr.,casa@example.org', 'IMPORT_OTHER_GENERATION'],
    ['Rosa Vega,casa@example.org', 'IMPORT_SIMILAR'],
  ])('is %s', async (row, code) => {
    await create(ROSA);
    expect((await preview(`Name,Email\n${row}`)).doubts).toMatchObject([{ code, choice: 'another' }]);
  });
});

describe.each([false, true])('the same sheet again, with overwrite %s,', (overwrite) => {
  const COUPLE = 'Name,Street,City\nLuis Muñoz,1 Old Rd,Fresno\nRosa Muñoz,1 Old Rd,Fresno';
  const householdId = async () => (await site.sql('SELECT id FROM household'))[0].id;

  async function expectNoChange(file, code) {
    const before = await stored();
    expect(codes(await preview(file, { overwrite })).join()).toContain(code);
    expect((await run(file, { overwrite })).counts).toMatchObject({ added: 0, updated: 0 });
    expect(await stored()).toEqual(before);
  }

  test('leaves a couple apart after he moved out', async () => {
    await run(COUPLE);
    await office.mutate(HOUSEHOLD, { personId: await idOf('Luis'), input: { name: 'Luis', street: '9 Secret St' } });
    await expectNoChange(COUPLE, '2 IMPORT_MOVED_SINCE');
  });

  test('leaves a couple apart after she was taken out and his address changed', async () => {
    await run(COUPLE);
    await edit('Rosa', { householdId: null });
    await office.mutate(READDRESS, { id: await householdId(), input: { street: '9 Secret St' } });
    await expectNoChange(COUPLE, '3 IMPORT_MOVED_SINCE');
  });

  test('leaves a couple apart who were split before edits were marked', async () => {
    await run(COUPLE);
    await edit('Rosa', { householdId: null });
    await site.sql("UPDATE person SET former_values = '{}'");
    for (const statement of statements.filter((each) => each.startsWith('UPDATE'))) await site.sql(statement);
    await expectNoChange(COUPLE, '3 IMPORT_MOVED_SINCE');
  });

  test('keeps a new row out of the household that moved, and him out of hers', async () => {
    await run('Name,Street,City\nLuis Muñoz,1 Old Rd,Fresno');
    await office.mutate(READDRESS, { id: await householdId(), input: { street: '9 Secret St' } });
    const file = 'Name,Street,City\nRosa Muñoz,1 Old Rd,Fresno\nLuis Muñoz,1 Old Rd,Fresno';
    await run(file, { overwrite });
    expect((await stored()).map(({ street }) => street)).toEqual(['9 Secret St', '1 Old Rd']);
    await expectNoChange(file, '3 IMPORT_MOVED_SINCE');
  });

  test('puts back nothing that was changed or removed', async () => {
    const file = `Name,Email,Mobile,Work Phone,Status,Tags,Language,Baptism,Date of Death,Do not email
      Rosa Muñoz,casa@example.org,559-555-0101,559-555-0102,Member,Choir,es,2001-05-06,2020-01-02,yes`;
    await run(file);
    await edit('Rosa', {
      lastName: 'Vega',
      email: 'new@example.org',
      phone: null,
      otherContacts: [],
      tags: [],
      milestones: [],
      language: 'en',
      status: 'inactive',
    });
    await answer('Rosa', 'email', true);
    await expectNoChange(file, 'IMPORT_EDITED_SINCE');
  });

  test('undoes no edit since our own export', async () => {
    await create({ ...ROSA, nickname: 'Rosita' });
    const file = await exported('csv');
    await edit('Rosa', { nickname: null, email: 'new@example.org' });
    await expectNoChange(file, 'IMPORT_EDITED_SINCE');
  });

  test('does not bring back what lost in a merge', async () => {
    const file = 'Name,Email\nRosie Vega,vega@example.org';
    const intoId = await create(ROSA);
    await run(file);
    await office.mutate(MERGE, { fromId: await idOf('Rosie'), intoId });
    await expectNoChange(file, 'IMPORT_EDITED_SINCE');
  });

  test.each(['2 Dup St,Clovis', '1 Old Rd,Fresno'])(
    'does not bring back a merged duplicate’s home at %s',
    async (place) => {
      const file = `Name,Household,Street,City\nRosie Vega,Vega,${place}`;
      await run(COUPLE);
      await run(file);
      await office.mutate(MERGE, { fromId: await idOf('Rosie'), intoId: await idOf('Rosa') });
      await expectNoChange(file, 'IMPORT_EDITED_SINCE');
    },
  );

  test('takes no greeting for a couple who were split', async () => {
    await run(COUPLE);
    await edit('Rosa', { householdId: null });
    const file = COUPLE.replace('City', 'City,Greeting').replace('Fresno', 'Fresno,Luis y Rosa');
    await expectNoChange(file, '3 IMPORT_GREETING_STALE');
  });
});

test('a merge with a duplicate is neither a move nor a choice of language', async () => {
  const [intoId, fromId] = [await create(ROSA), await create(ROSA)];
  for (const personId of [intoId, fromId])
    await office.mutate(HOUSEHOLD, { personId, input: { name: 'Muñoz', street: '1 Old Rd' } });
  await office.mutate(MERGE, { fromId, intoId });
  const input = { overwrite: true, language: 'es', isLanguageForAll: true };
  await run('Name,Email,Street\nRosa Muñoz,casa@example.org,2 New St', input);
  expect(await stored()).toMatchObject([{ street: '2 New St', language: 'es' }]);
});

describe('a greeting', () => {
  const HEAD = 'Person ID,Name,Street,Household Greeting,IsDeceased';
  const couple = (died = '') => `${HEAD}\n1,Rosa Paz,1 Old Rd,Rosa and Luis,\n2,Luis Paz,1 Old Rd,,${died}`;
  const greeting = async () => (await site.sql("SELECT greeting FROM household WHERE street = '1 Old Rd'"))[0].greeting;

  test('goes with a death, stays gone, and comes back with an undo', async () => {
    await run(couple());
    expect((await preview(couple('yes'))).changes[0].details).toMatchObject([{ before: 'Rosa and Luis', after: null }]);
    const death = await run(couple('yes'));
    expect((await run(couple('yes'))).counts.updated).toBe(0);
    expect(await greeting()).toBeNull();
    await undo(death);
    expect(await greeting()).toBe('Rosa and Luis');
  });

  test('goes with a move, and no older sheet puts it back', async () => {
    await run(`${couple()}\n3,Eva Sol,5 Elm St,,`);
    await run(`${HEAD}\n3,Eva Sol,5 Elm St,,\n2,Luis Paz,5 Elm St,,`, { overwrite: true });
    expect(await greeting()).toBeNull();
    for (const old of [couple(), couple().replace(' and ', ' & ')]) await run(old);
    expect(await greeting()).toBeNull();
  });
});

describe('someone who erased herself', () => {
  let count = 0;
  async function erased() {
    const email = `vera${(count += 1)}@example.org`;
    const file = `Person ID,Name,Email,Status\n501,Vera Zamudio,${email},Member`;
    await run(file);
    const vera = await site.as('member', { email });
    await answer('Vera', 'email', false);
    await vera.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
    expect(await stored()).toEqual([]);
    return { email, file };
  }

  test('is skipped, in the same sheet or another, and that is said', async () => {
    const { email, file } = await erased();
    for (const each of [file, `Nombre;Correo\nVera Zamudio Paz;${email}`]) {
      expect(codes(await preview(each))).toContain('2 IMPORT_ERASED');
      expect((await run(each)).counts).toEqual({ added: 0, updated: 0, unchanged: 0, leftOut: 1 });
    }
    expect(JSON.stringify(await site.sql('SELECT * FROM erased_person'))).not.toMatch(/zamudio|example/i);
  });

  test('keeps her no under another name, and does not keep a namesake out', async () => {
    const { email } = await erased();
    await run(`Name,Email\nOlga Zamudio,${email}\nVera Zamudio,other@example.org`);
    expect(await stored()).toMatchObject([{ wants_email: false }, { first_name: 'Vera', wants_email: true }]);
  });
});

test('a donor whom 1.0.0 erased to a bare name is skipped', async () => {
  await site.sql(`INSERT INTO person (first_name, last_name, language, status, wants_email)
    VALUES ('Vera', 'Zamudio', 'es', 'inactive', false)`);
  const file = 'Name,Email,Street\nVera Zamudio,vera@example.org,1 Old Rd';
  expect((await preview(file)).problems).toMatchObject([{ code: 'IMPORT_ERASED', effect: 'rowLeftOut' }]);
  await run(file, { acceptProblems: true });
  expect(await stored()).toMatchObject([{ email: null, street: null }]);
});

test('someone whom the office deleted comes back only by choice', async () => {
  await run(PLANNING_CENTER);
  await office.mutate(DELETE, { id: await idOf('Ana') });
  expect((await preview(PLANNING_CENTER)).doubts).toMatchObject([{ row: 4, code: 'IMPORT_DELETED', choice: 'skip' }]);
  expect((await run(PLANNING_CENTER, { rows: [{ row: 4, choice: 'another' }] })).counts.added).toBe(1);
});

describe('consent to texts', () => {
  const file =
    'Name,Mobile,Text Consent,Consent Source,Consent Date\nRosa Muñoz,559-555-0101,Yes,Welcome card,2024-03-17';
  const consents = async () =>
    (
      await office.query(
        `{ person(id: "${await idOf('Rosa')}") { consents { isGranted source note givenOn address } } }`,
      )
    ).consents;

  test('is imported once, with its source and date', async () => {
    await run(file);
    await run(file);
    expect(await stored()).toMatchObject([{ wants_texts: true }]);
    expect(await consents()).toEqual([
      {
        isGranted: true,
        source: 'import',
        note: 'Welcome card · gente.csv',
        givenOn: '2024-03-17',
        address: '+15595550101',
      },
    ]);
  });

  test.each([
    ['her own no', async () => (await run(file), answer('Rosa', 'text', false))],
    ['a no from another who has the number', () => run('Name,Phone,Do not text\nLuis Muñoz,559-555-0101,x')],
    ['a STOP', () => site.sql("INSERT INTO text_stop (phone) VALUES ('+15595550101')")],
  ])('never overrides %s', async (_, refuse) => {
    await refuse();
    expect(codes(await preview(file))).toEqual(['2 IMPORT_CONSENT_REFUSED']);
    await run(file, { overwrite: true });
    expect((await stored()).at(-1)).toMatchObject({ first_name: 'Rosa', wants_texts: false });
    await site.sql('DELETE FROM text_stop');
  });

  test('is taken back by an undo, with the phone that it came with', async () => {
    await create(ROSA);
    await undo(await run(file));
    expect([await stored(), await consents()]).toMatchObject([[{ wants_texts: false, phone: null }], []]);
  });
});

test('one language goes to everyone in a sheet, except where it was chosen', async () => {
  const file = 'Name\nAna Ruiz\nEli Paz';
  await run(file);
  for (const language of ['es', 'en']) await edit('Eli', { language });
  await run(`${file}\nLuz Sol`, { language: 'es', isLanguageForAll: true });
  expect((await stored()).map(({ language }) => language)).toEqual(['es', 'en', 'es']);
});
