import { zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import { packFile } from '#platform/files/spreadsheet/read-file.ts';
import { unpackSheets } from '#platform/files/spreadsheet/stored-sheets.ts';
import { listPeople } from '#server/modules/people-transfer/commands.ts';
import { PEOPLE_FORMAT } from '#server/modules/people-transfer/reading/columns.ts';
import { readRoster } from '#server/modules/people-transfer/reading/roster.ts';
import { mutation } from './caller.ts';

export const PLANNING_CENTER = `Person ID,Given Name,First Name,Nickname,Middle Name,Last Name,Birthdate,Anniversary,Gender,Child,Marital Status,Status,Membership,Home Address Street Line 1,Home Address City,Home Address State,Home Address Zip Code,Mobile Phone Number,Home Phone Number,Home Email,Work Email,Household ID,Household Name,Household Primary Contact
101,Rosalinda,Rosa,,María,Muñoz,03/01/1948,06/20/1970,Female,FALSE,Married,Active,Member,12 Olive Ave,Fresno,CA,93701,(559) 555-0101,(559) 555-0100,casa@example.org,,7,Muñoz Household,TRUE
102,,Luis,Lucho,,Muñoz,07/04/1885,06/20/1970,Male,FALSE,Married,Inactive,Member,12 Olive Ave,Fresno,CA,93701,,(559) 555-0100,casa@example.org,luis@example.com,7,Muñoz Household,FALSE
103,,Ana,,,Muñoz,2019-11-30,,Female,TRUE,,Active,Visitor,9 Pine St,Clovis,CA,93611,,,,ana@example.com,8,Muñoz Household,TRUE
`;

const BREEZE_HEADINGS =
  'Breeze ID, First Name, Last Name, Middle Name, Nickname, Gender, Status, Marital Status, Birthdate, Family, Family Role, Mobile, Home, Work, Email, Street Address, City, State, Zip, Added Date';

export const dateCell = (day, format = 'm/d/yyyy') => ({ type: Date, value: new Date(day), format });

export const workbook = (rows) => writeXlsxFile(rows).toBuffer();

/** As Excel holds it: real dates, and numbers for ids, phones and ZIP codes. */
export function breezeWorkbook() {
  const home = ['4 Elm St', 'Salem', 'MA', 1970, dateCell('2020-01-05')];
  return workbook([
    BREEZE_HEADINGS.split(', '),
    [
      9001,
      'Grace',
      'Kim',
      null,
      null,
      'Female',
      'Member',
      'Married',
      dateCell('1950-07-04'),
      55,
      'Head of Household',
      5595550111,
      null,
      null,
      'grace@example.org',
      ...home,
    ],
    [
      9002,
      'Eli',
      'Park',
      null,
      null,
      'Male',
      'Attender',
      null,
      dateCell('2015-12-31'),
      55,
      'Child',
      null,
      '559.555.0112',
      null,
      null,
      ...home,
    ],
  ]);
}

/** A workbook of these sheets, each the XML of its rows, with `texts` as its shared strings. */
export function rawWorkbook(sheets, { texts = '', styles = '' } = {}) {
  const each = (write) => sheets.map((_, index) => write(index + 1)).join('');
  const relation = (id, kind, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${target}.xml"/>`;
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="r"><sheets>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => relation(`r${n}`, 'worksheet', `worksheets/sheet${n}`))}
      ${relation('t', 'sharedStrings', 'sharedStrings')}${relation('s', 'styles', 'styles')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${texts}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      sheets.map((rows, n) => [
        `xl/worksheets/sheet${n + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  const entries = Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

/** Reads a file as the site does, but in this thread. */
export const parseSheets = async (bytes, vocabulary, encoding?) =>
  unpackSheets(await packFile(bytes, vocabulary, encoding));

/** What `import people --dry-run` makes of a file, on Christmas Day 2026. */
export async function readPeople(content, reading = {}) {
  const sheets = await parseSheets(Buffer.from(content), PEOPLE_FORMAT.vocabulary, reading.encoding);
  const roster = await readRoster(sheets, { reading }, '2026-12-25');
  return { ...roster, people: listPeople(roster), faults: roster.problems.map(({ row, code }) => `${row} ${code}`) };
}

const RUN = `id status progress counts { added updated unchanged leftOut } undoCounts { removed restored kept }
  keptPeople { nodes { firstName } }`;

export const UPLOAD = mutation('peopleImportUpload', { file: 'Upload!' }, 'peopleImport { id }');
export const START = mutation('peopleImportStart', { id: 'ID!', input: 'PeopleImportInput' });
export const UNDO = mutation('peopleImportUndo', { id: 'ID!' }, `peopleImport { ${RUN} }`);
export const EXPORT = mutation(
  'peopleExport',
  { format: 'SpreadsheetFormat!', status: 'PersonStatus' },
  'file { name base64 }',
);
export const IMPORT = `query ($id: ID!) { peopleImport(id: $id) { ${RUN} } }`;
export const PREVIEW = `query ($id: ID!, $input: PeopleImportInput) { peopleImportPreview(id: $id, input: $input) {
  layout { encoding columns { heading field samples needsDecision isWithheld } dates { order basis } topRows { cells } }
  changes { name housemates details { label before after } } doubts { row code choice candidates { id } }
  counts { added updated unchanged leftOut } canStart
  people { firstName lastName birthDate } problems { row code effect message } } }`;

/** The import's steps as one caller takes them, and a plain view of what is stored. */
export function transfers(site, caller) {
  const upload = async (content) =>
    (await caller.mutate(UPLOAD, { file: new File([content], 'gente.csv') })).peopleImport.id;
  return {
    upload,
    preview: async (content, input?) => caller.query(PREVIEW, { id: await upload(content), input }),
    async run(content, input?) {
      const id = await upload(content);
      await caller.mutate(START, { id, input });
      await site.runJobs();
      return caller.query(IMPORT, { id });
    },
    undo: async ({ id }) => (await caller.mutate(UNDO, { id })).peopleImport,
    exported: async (format, status?) =>
      Buffer.from((await caller.mutate(EXPORT, { format, status })).file.base64, 'base64'),
    stored: () =>
      site.sql(`SELECT first_name, last_name, nickname, email, phone, birth_date, status, language, is_child, tags,
          wants_email, wants_texts, name AS household, street, city, region, postal_code
        FROM person LEFT JOIN household ON household.id = household_id ORDER BY first_name, last_name, birth_date, email`),
    idOf: async (firstName) => (await site.sql('SELECT id FROM person WHERE first_name = $1', [firstName]))[0].id,
    clear: () =>
      site.sql(
        'DELETE FROM person; DELETE FROM household; DELETE FROM people_import; DELETE FROM erased_person; DELETE FROM custom_field; DELETE FROM consent',
      ),
  };
}
