import { describe, expect, test } from 'vitest';
import { readPeople } from '../../support/spreadsheets.ts';

/** Ana Ruiz, with more columns. */
async function ana(headings, cells, reading?) {
  const { entries, faults, table } = await readPeople(`First Name,Last Name,${headings}\nAna,Ruiz,${cells}`, reading);
  return { ...entries[0], faults: faults.map((fault) => fault.slice(2)), columns: table.columns.slice(2) };
}

describe('a father and son at one home are two', () => {
  test.each([
    ['First,Last,Suffix', 'Amos,Tull,Sr.', 'Amos,Tull,Jr.', ['Sr.', 'Jr.']],
    ['First,Last,Suffix', 'Amos,Tull,', 'Amos,Tull,iii', [null, 'III']],
    ['First,Last,Extra', 'Amos,Tull,II', 'Amos,Tull,III', ['II', 'III']],
    ['Nombre,Apellido,Sufijo', 'Amos,Tull,padre', 'Amos,Tull,hijo', ['padre', 'hijo']],
    ['First,Last', 'Amos,Tull Sr', 'Amos,"Tull, Jr."', ['Sr.', 'Jr.']],
    ['First,Last', 'Amos Sr.,Tull', 'Amos (hijo),Tull', ['Sr.', 'hijo']],
    ['Name', '"Tull, Amos, Sr."', '"Tull, Amos Jr."', ['Sr.', 'Jr.']],
    ['Name', 'Amos Tull', 'Amos Tull hijo', [null, 'hijo']],
    ['Name,Age', 'Amos Tull,70', 'Amos Tull,41', [null, null]],
  ])('%s: %s and %s', async (headings, father, son, suffixes) => {
    const { entries } = await readPeople(`${headings},Street\n${father},1 Elm St\n${son},1 Elm St`);
    expect(entries).toMatchObject(suffixes.map((suffix) => ({ firstName: 'Amos', lastName: 'Tull', suffix })));
  });

  test('but Jr. and hijo are one, and Junior is also a first name', async () => {
    const { entries } = await readPeople('First,Last\nAmos,Tull Jr.\nAmos,Tull hijo\nJosé Junior,Padre');
    expect(entries).toMatchObject([{ suffix: 'Jr.' }, { firstName: 'José Junior', lastName: 'Padre', suffix: null }]);
  });
});

test.each([
  ['Status,IsDeceased', 'Active,Yes', 'deceased', null],
  ['Status,IsDeceased', 'Member,FALSE', 'member', null],
  ['Estatus,Fallecido(a)', 'Activo,X', 'deceased', null],
  ['Status,Deceased', 'Member,3/14/2020', 'deceased', '2020-03-14'],
  ['Status,Date of Death', 'Member,2020-03-14', 'deceased', '2020-03-14'],
  ['Status,Fecha de defunción', 'Member,2020', 'deceased', null],
  ['Status,Inactive Reason', 'Inactive,Deceased', 'deceased', null],
  ['Status,Funeral', 'Member,2020-03-20', 'deceased', null],
  ['Status,Tags', 'Member,Choir; Deceased', 'deceased', null],
  ['Status', 'Member (deceased)', 'deceased', null],
  ['Status', 'No Longer Attends', 'inactive', null],
  ['Status,Inactive', 'Member,1', 'inactive', null],
  ['Status,is_active', 'Member,0', 'inactive', null],
  ['Status,Active', 'Member,yes', 'member', null],
])('%s of %s is %s', async (headings, cells, status, diedOn) => {
  expect(await ana(headings, cells)).toMatchObject({ status, diedOn });
});

test('a cross beside a name is a death, and is named', async () => {
  const { entries, faults } = await readPeople('Name\nAna Ruiz †\nEli Paz (fallecido)');
  expect(entries).toMatchObject(['Ruiz', 'Paz'].map((lastName) => ({ lastName, status: 'deceased' })));
  expect(faults).toEqual(['2 IMPORT_TAKEN_FOR_DECEASED', '3 IMPORT_TAKEN_FOR_DECEASED']);
});

test.each([
  ['Do Not Contact', 'Y', false, false],
  ['Do Not Contact', 'N', undefined, undefined],
  ['Unsubscribed', '2024-01-05', false, undefined],
  ['Unsubscribed', 'asked twice', false, undefined],
  ['Email Preference', 'No Mass Emails', false, undefined],
  ['Status', 'unsubscribed', false, undefined],
  ['Tags', 'No contactar', false, false],
  ['SMS Opt-In', 'Sí', undefined, true],
  ['SMS Opt-In', 'No', undefined, undefined],
  ['SMS Opt-In', 'maybe', undefined, undefined],
  ['SMS Opt-In', 'STOP', undefined, false],
  ['OK to text,Do not text', 'yes,yes', undefined, false],
])('%s of %s answers email %s and texts %s', async (headings, cells, email, texts) => {
  const { emailAnswer, textAnswer } = await ana(headings, cells);
  expect([emailAnswer?.isGranted, textAnswer?.isGranted]).toEqual([email, texts]);
});

test.each([
  ['Parentesco,Nacimiento', 'Hijo,2016-05-01', true, []],
  ['Parentesco,Nacimiento', 'Hija,1990-05-01', false, []],
  ['Parentesco,Edad', 'Nieta,7', true, []],
  ['Parentesco', 'Hijo(a)', true, ['IMPORT_TAKEN_FOR_CHILD']],
  ['Parentesco', 'Esposa', false, []],
  ['Relationship', 'Step-daughter', true, ['IMPORT_TAKEN_FOR_CHILD']],
  ['Relationship', 'Son-in-law', false, []],
  ['Relationship', 'Cousin', false, ['IMPORT_TAKEN_FOR_ADULT']],
  ['Family Role,DOB', 'Child,1990-05-01', false, []],
  ['DOB', '2008-12-26', true, []],
  ['DOB', '2008-12-25', false, []],
  ['Año de nacimiento', '2016', true, []],
  ['Birth Year', '1.950', false, []],
  ['Birth Year', '05', false, ['IMPORT_NOT_A_YEAR']],
  ['Grade', '3rd', true, []],
  ['Child,DOB', 'No,2016-05-01', false, ['IMPORT_YOUNG_ADULT']],
  ['Emergency Contact,Relationship', 'Eli,Son', false, []],
])('%s of %s is a child: %s', async (headings, cells, expected, faults) => {
  const { isChild, seemsChild, ...read } = await ana(headings, cells);
  expect([isChild ?? seemsChild, read.faults]).toEqual([expected, faults]);
});

test.each([
  ['Maine', '4401', '04401', []],
  ['N.J.', '7030.0', '07030', []],
  ['Puerto Rico', '601', '00601', []],
  ['ME', '4401-1234', '04401-1234', []],
  ['ME', '44011234', '04401-1234', []],
  ['CA', '93 701', '93701', []],
  ['CA', '9.3701E+04', '93701', []],
  ['CA', '93.000', '93000', []],
  ['CA', '937011234', '93701-1234', []],
  ['', '4401', '04401', ['IMPORT_ZIP_PADDED']],
  ['NSW', '2000', '2000', ['IMPORT_SHORT_ZIP']],
  ['ON', 'K1A 0B1', 'K1A 0B1', []],
])('in “%s”, the ZIP %s is %s', async (state, zip, postalCode, faults) => {
  expect(await ana('State,Zip', `${state},${zip}`)).toMatchObject({ home: { postalCode }, faults });
});

test.each([
  ['Write to', 'ana@example.org', 'email', ['COLUMN_GUESSED']],
  ['Ring me on', '559-555-0101', 'phone', ['COLUMN_GUESSED']],
  ['Habla', 'Español', 'language', ['COLUMN_GUESSED']],
  ['Emergency Phone', '559-555-0101', null, []],
  ['Shoe', '9', null, []],
  ['Empty flag', '', null, []],
  ['Gone', 'Yes', null, ['COLUMN_UNDECIDED']],
  ['Marca', 'X', null, ['COLUMN_UNDECIDED']],
  ['Category', 'Moved', null, ['COLUMN_UNDECIDED']],
  ['Mailing Status', 'Hold', null, ['COLUMN_UNDECIDED']],
  ['Notes', 'Falleció en marzo', null, ['CELL_ALARMING']],
  ['Notes', 'Se mudó a Texas', null, ['CELL_ALARMING']],
  ['Tipo', 'Visitante', null, ['COLUMN_UNDECIDED']],
  ['Date Left', '2020-01-05', null, ['COLUMN_UNDECIDED']],
  ['Promoted to glory', '2020-01-05', null, ['COLUMN_UNDECIDED']],
  ['Year Died', '2020', null, ['COLUMN_UNDECIDED']],
  ['Año de fallecimiento', '2020', null, ['COLUMN_UNDECIDED']],
  ['Moved to', 'Texas', null, ['COLUMN_UNDECIDED']],
  ['Member #', '19', 'personId', []],
  ['Número de miembro', '19', 'personId', []],
  ['No. de miembro', '19', 'personId', []],
  ['Nació el', '2016-05-01', null, ['COLUMN_UNDECIDED']],
])('the unknown column %s, with “%s”, is %s', async (heading, value, field, faults) => {
  expect(await ana(heading, value)).toMatchObject({ columns: [{ field }], faults });
});

test.each([
  ['Address', 'DECEASED'],
  ['Mobile', '559-555-0101 do not call'],
  ['Tags', 'Inactive'],
])('under %s, “%s” is named', async (heading, value) => {
  expect((await ana(heading, value)).faults).toEqual(['CELL_ALARMING']);
});

test('a line break separates the items of a list, and is a space in a street', async () => {
  expect(
    await ana('Tags,Mobile,Street', '"Choir\r\nUsher","559-555-0101\n559-555-0102","1 Elm St\nApt 4"'),
  ).toMatchObject({
    tags: ['Choir', 'Usher'],
    otherContacts: [{ address: '+15595550102' }],
    home: { street: '1 Elm St Apt 4' },
    faults: [],
  });
});

test.each(['1055.0', '1 055', '1.055E+03'])('the family %s is an id', async (value) => {
  expect((await ana('Family', value)).home).toMatchObject({ sourceId: '1055', name: null });
});

test('a second column for one detail is named when it loses a value', async () => {
  expect(await ana('Birthday,DOB', '1950-01-02,1951-01-02')).toMatchObject({ faults: ['COLUMN_OUTRANKED'] });
});

test('beside H for hombre, M is mujer', async () => {
  const genders = async (file) => (await readPeople(file)).entries.map(({ gender }) => gender);
  expect(await genders('Nombre,Sexo\nAna Ruiz,M\nEli Paz,H')).toEqual(['female', 'male']);
  expect(await genders('Nombre,Sexo\nAna Ruiz,F\nEli Paz,M')).toEqual(['female', 'male']);
});

test('an organization keeps its name as written', async () => {
  const { entries } = await readPeople('Name\n"Larkspur Roofing, Inc."\nAna Church');
  expect(entries).toMatchObject([
    { firstName: '', lastName: 'Larkspur Roofing, Inc.', isOrganization: true },
    { lastName: 'Church', isOrganization: null },
  ]);
});

test('a background check that was not cleared is not recorded', async () => {
  expect(await ana('Background Check Cleared,Background Check Created At', 'FALSE,2026-01-05')).toMatchObject({
    backgroundCheckedOn: null,
    faults: ['IMPORT_CHECK_NOT_CLEARED'],
  });
});
