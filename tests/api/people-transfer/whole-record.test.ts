import { parse } from 'csv-parse/sync';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { beforeEach, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';
import { PLANNING_CENTER, PREVIEW, START, transfers, UNDO } from '../../support/spreadsheets.ts';

const site = await startSite();
const [pastor, office] = [await site.as('pastor'), await site.as('office')];
const { upload, run, undo, exported, idOf, clear } = transfers(site, pastor);

const CREATE = mutation('personCreate', { input: 'PersonInput!' }, 'person { id }');
const UPDATE = mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' });
const PHOTO = mutation(
  'peoplePhotoImport',
  { file: 'Upload!', overwrite: 'Boolean', importId: 'ID' },
  'importId person { name }',
);

const WHOLE = `First Name,Last Name,Suffix,Gender,Marital Status,Anniversary,Grade,Mobile,Home Phone,Email,Work Email,Allergies,Medical Notes,Background Check,Background Check Expires,Date of Death,Baptism,Baptized By,Wedding,Household,Household Greeting,Organization,Person ID,OK to text,Do not text,"Size | Talla [choice, office: Small | Chica; Large | Grande]","Concern [text, pastors]"
Amos,Tull,Jr,M,Married,6/20/1998,,559-555-0101,559-555-0100,amos@example.org,amos@example.com,zebra nuts,"zebra asthma

zebra inhaler",1/5/2026,1/5/29,,5/6/2001,Pastor Ruiz,1990-01-01 || 1998-06-20 | - | Fresno,Tull,The Tulls,,501,yes,,Large,"zebra
grief"
Bea,Tull,,F,Widowed,,,559-555-0103,,,,,,,,3/14/2020,yes,,,Tull,,,502,,yes,,
Cy,Tull,,,,,K,,,,,,,,,,,,,Tull,,,503,,,Chica,
,,,,,,,,,,,,,,,,,,,,,"Larkspur Roofing, Inc.",504,,,,`;

/** Without what differs from one site to another. */
async function records() {
  const rows =
    await site.sql(`SELECT to_jsonb(person) - '{id,version,created_at,household_id,custom_values}'::text[] AS person, greeting,
      ARRAY(SELECT coalesce((SELECT choice -> 'label' ->> 'es' FROM jsonb_array_elements(choices) choice WHERE choice ->> 'id' = own.value), own.value)
        FROM jsonb_each_text(custom_values) own JOIN custom_field ON custom_field.id::text = key ORDER BY 1) AS own
    FROM person LEFT JOIN household ON household.id = household_id ORDER BY first_name`);
  return rows.map(({ person, ...rest }) => ({
    ...person,
    ...rest,
    former_ids: person.former_ids.filter((id) => id.length < 36),
  }));
}
const fields = () =>
  site.sql(
    "SELECT name, type, audience, jsonb_path_query_array(choices, '$.label') AS labels FROM custom_field ORDER BY type, name",
  );

beforeEach(async () => void (await clear()));

test('every detail of a record is imported', async () => {
  await run(WHOLE);
  expect(await records()).toMatchObject([
    { last_name: 'Larkspur Roofing, Inc.', is_organization: true, wants_email: false },
    {
      ...{ suffix: 'Jr.', gender: 'male', marital_status: 'married', anniversary: '1998-06-20', phone_kind: 'mobile' },
      ...{
        allergies: 'zebra nuts',
        medical_notes: 'zebra asthma\n\nzebra inhaler',
        greeting: 'The Tulls',
        former_ids: ['501'],
      },
      ...{
        background_checked_on: '2026-01-05',
        background_check_expires_on: '2029-01-05',
        own: ['Grande', 'zebra\ngrief'],
      },
      other_contacts: [
        { address: 'amos@example.com', kind: 'work' },
        { address: '+15595550100', kind: 'home' },
      ],
      milestones: [
        { kind: 'baptism', date: '2001-05-06', officiant: 'Pastor Ruiz' },
        { kind: 'wedding', date: '1990-01-01' },
        { kind: 'wedding', date: '1998-06-20', officiant: null, place: 'Fresno' },
      ],
    },
    { status: 'deceased', died_on: '2020-03-14', milestones: [{ kind: 'baptism', date: null }] },
    { is_child: true, own: ['Chica'] },
  ]);
  expect(await pastor.query(`{ person(id: "${await idOf('Cy')}") { grade } }`)).toEqual({ grade: 0 });
});

test.each(['en csv', 'es xlsx'])('every detail goes through %s unchanged, and whole to an empty site', async (kind) => {
  const [language, format] = kind.split(' ');
  await run(WHOLE);
  const before = [await records(), await fields()];
  const file = await transfers(site, pastor.with({ language })).exported(format);
  expect((await run(file, { overwrite: true })).counts).toEqual({ added: 0, updated: 0, unchanged: 4, leftOut: 0 });
  await clear();
  await run(file);
  expect(await records()).toEqual(before[0]);
  expect((await fields()).map(({ name, ...rest }) => [name.en || name.es, rest])).toEqual(
    before[1].map(({ name, ...rest }) => [name.en, rest]),
  );
  expect(await site.sql("SELECT FROM consent WHERE channel = 'text' AND NOT is_granted")).toHaveLength(1);
});

test('undo puts back every detail, and removes the fields that the import added', async () => {
  await run('Name,Email,Gender,Household\nAmos Tull Jr.,amos@example.org,F,Tull\nBea Tull,,,Tull');
  const before = await records();
  expect((await undo(await run(WHOLE, { overwrite: true }))).undoCounts).toEqual({ removed: 2, restored: 2, kept: 0 });
  expect([await records(), await fields()]).toEqual([before, []]);
});

test('undo keeps someone who has since been given a new detail', async () => {
  const done = await run('Name\nAl Lee\nBo Lee');
  await pastor.mutate(UPDATE, { id: await idOf('Al'), input: { milestones: [{ kind: 'baptism' }] } });
  await pastor.mutate(UPDATE, { id: await idOf('Bo'), input: { allergies: 'Nuts' } });
  expect((await undo(done)).undoCounts).toMatchObject({ removed: 0, kept: 2 });
});

test('an unknown column becomes a field of the type that it holds, and finds it the next time', async () => {
  const file = 'Name,Middle Name,Shoe,Added Date,Drives,Medications\nAna Ruiz,Luz,9.5,1/25/2020,Y,Insulin';
  await run(file, { reading: { columns: [1, 2, 3, 4, 5].map((index) => ({ index, field: 'newField' })) } });
  expect((await fields()).map(({ name, type, audience }) => `${name.en} ${type} ${audience}`)).toEqual([
    'Added Date date office',
    'Shoe number office',
    'Medications text medical',
    'Middle Name text office',
    'Drives yesNo office',
  ]);
  await run(file.replace('Ana', 'Eva'));
  expect((await records()).map(({ own }) => own.toSorted())).toEqual(
    Array(2).fill(['2020-01-25', '9.5', 'Insulin', 'Luz', 'true']),
  );
});

describe('for someone who may not see them, guarded columns', () => {
  test('are not exported', async () => {
    await run(WHOLE);
    const text = String(await transfers(site, office).exported('csv'));
    expect(text).toContain('Large');
    expect(text).not.toMatch(/zebra|Allergies|Background|Concern|2029/);
  });

  test('are not imported, and that is said', async () => {
    const { preview, run } = transfers(site, office);
    expect((await preview(WHOLE)).problems.filter(({ code }) => code === 'COLUMN_WITHHELD')).toHaveLength(5);
    await run(WHOLE);
    expect(JSON.stringify(await records())).not.toMatch(/zebra|2029/);
  });

  test.each([{}, { headingRow: 0 }, { headingRow: 2 }, { columns: [{ index: 11, field: 'nickname' }] }])(
    'do not show in a pastor’s draft read as %j',
    async (reading) => {
      const shown = await office.query(PREVIEW, { id: await upload(WHOLE), input: { reading } });
      expect(JSON.stringify(shown)).not.toMatch(/zebra|1\/5\/29/);
    },
  );

  test('cannot be filled from another column', async () => {
    const input = { reading: { columns: [{ index: 1, field: 'allergies' }] } };
    expect(await office.problem(START, { id: await upload('Name,Food\nAna Ruiz,Nuts'), input })).toMatchObject({
      code: 'SHEET_UNKNOWN_FIELD',
    });
  });
});

test('an export takes a selection', async () => {
  await run(PLANNING_CENTER);
  const EXPORT = mutation(
    'peopleExport',
    { format: 'SpreadsheetFormat!', selection: 'PeopleSelectionInput' },
    'file { base64 }',
  );
  const { file } = await office.mutate(EXPORT, { format: 'csv', selection: { personIds: [await idOf('Ana')] } });
  expect(
    parse(Buffer.from(file.base64, 'base64'))
      .slice(1)
      .map(([firstName]) => firstName),
  ).toEqual(['Ana']);
});

test.each([
  ['Total Giving', 'giving'],
  ['Pledge', 'giving'],
  ['Diezmo', 'giving'],
  ['Benevolence', 'pastoral'],
  ['Diagnóstico', 'medical'],
  ['Special Needs', 'medical'],
  ['Padecimientos', 'medical'],
  ['BG Check', 'screening'],
  ['Huellas', 'screening'],
  ['Spiritual Gifts', 'office'],
  ['Church Background', 'office'],
  ['Observaciones', 'medical', 'Es diabética'],
  ['Notes', 'screening', 'Felony in 2009'],
  ['Notes', 'administrators', 'In counseling since the cancer'],
  ['Last year', 'giving', '$1200'],
  ['Employer', 'office', 'Valley Medical Center'],
])('a column headed %s is for the %s audience', async (heading, audience, value = '1200') => {
  const file = `First Name,Last Name,${heading}\nAna,Ruiz,${value}`;
  const { layout } = await transfers(site, office).preview(file);
  expect(layout.columns[2].isWithheld).toBe(audience !== 'office');
  await transfers(site, await site.as('admin')).run(file, { reading: { columns: [{ index: 2, field: 'newField' }] } });
  expect(await fields()).toMatchObject([{ audience }]);
});

describe('a column of notes with one medical note far down', () => {
  const rows = Array.from({ length: 50 }, (_, n) => `Ana,Ruiz,a${n}@example.org,zebra ${n}`);
  const file = ['First,Last,Email,Notes', ...rows, 'Eli,Paz,,zebra: died of cancer'].join('\n');

  test.each([{}, { headingRow: 0 }])('tells the office only of the death, read as %j', async (reading) => {
    const shown = await office.query(PREVIEW, { id: await upload(file), input: { reading } });
    expect(JSON.stringify(shown)).not.toMatch(/zebra|cancer/);
    if (!('headingRow' in reading))
      expect(shown.problems.map(({ row, code }) => `${row} ${code}`)).toEqual([
        '1 COLUMN_WITHHELD',
        '52 CELL_ALARMING',
      ]);
  });

  test('is a loss that the office must accept, if she asks for it', async () => {
    const reading = { columns: [{ index: 3, field: 'tags' }] };
    const { problems } = await transfers(site, office).preview(file, { reading });
    expect(problems[0]).toMatchObject({ code: 'COLUMN_WITHHELD', effect: 'valueLeftOut' });
  });

  test('fills an open field of that name only by choice, and that is raised', async () => {
    await run('Name,"Notes [text, office]"\nLuz Sol,Sings');
    const { preview } = transfers(site, pastor);
    expect((await preview(file)).layout.columns[3].field).toBeNull();
    const { problems } = await preview(file, { reading: { columns: [{ index: 3, field: 'newField' }] } });
    expect(problems[0].code).toBe('IMPORT_PRIVATE_IN_OPEN_FIELD');
  });
});

test.each(['Allergies', '"Concern [text, pastors]"'])('the office cannot undo an import of %s', async (heading) => {
  const guarded = await run(`Name,Email,${heading}\nAna Ruiz,ana@example.org,nuts`);
  const plain = await run('Name,Email,"Size [text, office]"\nAna Ruiz,ana@example.org,S');
  expect((await office.mutate(UNDO, { id: plain.id })).peopleImport.undoCounts.restored).toBe(1);
  expect((await office.problem(UNDO, { id: guarded.id })).code).toBe('IMPORT_UNDO_GUARDED');
  expect((await undo(guarded)).undoCounts.removed).toBe(1);
});

describe('photos', async () => {
  const bytes = await sharp({ create: { width: 40, height: 40, channels: 3, background: '#9c3d1c' } })
    .jpeg()
    .toBuffer();
  const named = (name, content = bytes) => ({ file: new File([content], name) });
  const download = (caller, query = '') =>
    fetch(`${site.url}/people-photos.zip${query}`, { headers: { authorization: `Bearer ${caller.token}` } });

  test.each(['rosa_munoz.jpg', 'Muñoz, Rosa.JPG', '101.jpg'])('find their person by %s', async (name) => {
    await run(PLANNING_CENTER);
    expect((await office.mutate(PHOTO, named(name))).person.name).toBe('Rosa Muñoz');
    expect(await office.problem(PHOTO, named(name))).toMatchObject({ code: 'PHOTO_ALREADY_SET' });
  });

  test('are undone together, back to those that they replaced, and then so is the sheet', async () => {
    const photos = async () =>
      (await site.sql('SELECT photo_id FROM person ORDER BY first_name')).map((row) => row.photo_id);
    const sheet = await run(PLANNING_CENTER);
    const first = await office.mutate(PHOTO, named('101.jpg'));
    const before = await photos();
    let importId;
    for (const name of ['101.jpg', '102.jpg', 'Rosa Muñoz.jpg'])
      ({ importId } = await office.mutate(PHOTO, { ...named(name), overwrite: true, importId }));
    await site.runJobs();
    const added = (await photos()).filter(Boolean);
    expect((await undo({ id: importId })).undoCounts).toEqual({ removed: 0, restored: 2, kept: 0 });
    await site.runJobs();
    expect(await photos()).toEqual(before);
    expect(await site.sql('SELECT id FROM image WHERE id = ANY($1)', [added])).toEqual([]);
    await undo({ id: first.importId });
    expect((await undo(sheet)).undoCounts).toMatchObject({ removed: 3, kept: 0 });
  });

  test('go to nobody on a doubt', async () => {
    for (const email of ['a@example.org', 'b@example.org'])
      await office.mutate(CREATE, { input: { firstName: 'Al', email } });
    expect(await office.problem(PHOTO, named('Al.jpg'))).toMatchObject({ code: 'PHOTO_OF_SEVERAL' });
    expect(await office.problem(PHOTO, named('IMG_1.jpg'))).toMatchObject({ code: 'PHOTO_OF_NOBODY' });
  });

  test('leave in a zip, for the office alone, and find their people on another site', async () => {
    await run(PLANNING_CENTER);
    await office.mutate(PHOTO, named('101.jpg'));
    expect((await download(await site.as('treasurer'))).status).toBe(403);
    expect((await download(await site.as('reviewer'))).status).toBe(403);
    expect((await download(office, '?status=visitor')).status).toBe(204);
    expect((await download(office, '?listId=gone')).status).toBe(404);
    const [[name, photo]] = Object.entries(unzipSync(new Uint8Array(await (await download(office)).arrayBuffer())));
    expect(name).toBe(`Rosa Muñoz (${await idOf('Rosa')}).webp`);
    const sheet = await exported('csv');
    await clear();
    await run(sheet);
    expect((await office.mutate(PHOTO, named(name.replace('Rosa', 'X'), photo))).person.name).toBe('Rosa Muñoz');
  });
});
