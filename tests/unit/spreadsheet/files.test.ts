import * as fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readSheets } from '#platform/files/spreadsheet/read-file.ts';
import { dateCell, parseSheets, rawWorkbook, readPeople, workbook } from '../../support/spreadsheets.ts';

const birthdays = ({ people }) => people.map(({ birthDate }) => birthDate);
const names = ({ people }) => people.map(({ firstName, lastName }) => `${firstName}|${lastName}`);
const withBirthdays = (headings, values) =>
  [headings, ...values.map((value, index) => `Ana,${'ABCDE'[index]},${value}`)].join('\n');

test('separator, encoding, line ends, quoting, titles, blanks and totals make no difference', async () => {
  const person = fc.tuple(
    fc.constantFrom('José', 'Íñigo', 'María Inés', 'Ángel', 'Raúl', 'Ann'),
    fc.constantFrom('Muñoz', 'O’Neil', 'Güemes', 'de la Peña', 'Smith, Lee', 'Na', 'Page'),
  );
  const style = fc.record({
    separator: fc.constantFrom(',', ';', '\t', '|'),
    encoding: fc.constantFrom('utf8', 'utf16le', 'utf16be', 'windows-1252', 'macintosh'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    padding: fc.constantFrom('', ' ', '\u00a0'),
    headings: fc.constantFrom(
      ['First Name', 'Last Name', 'Email'],
      ['NOMBRE', 'Apellido(s)', 'Correo electrónico'],
      ['first_name', 'LastName', 'E-mail:'],
    ),
    extras: fc.subarray(['bom', 'sep', 'quotes', 'title', 'blanks', 'repeat', 'total']),
  });
  await fc.assert(
    fc.property(
      fc.uniqueArray(person, { minLength: 1, selector: String }),
      style,
      async (people, { extras, ...as }) => {
        const only = (extra, ...lines) => (extras.includes(extra) ? lines : []);
        const quote = (cell) =>
          extras.includes('quotes') || cell.includes(as.separator) ? `"${cell}${as.padding}"` : as.padding + cell;
        const line = (cells) => cells.map(quote).join(as.separator);
        const lines = [
          ...only('sep', `sep=${as.separator}`),
          ...only('title', 'Iglesia Peña de Sión, directorio; 2026', ''),
          line(as.headings),
          ...people.flatMap((name) => [line([...name, 'N/A']), ...only('blanks', '', line(['', '', '']))]),
          ...only('repeat', line(as.headings)),
          ...only('total', line(['Total', `${people.length}`, ''])),
        ];
        const read = await readPeople(
          iconv.encode(lines.join(as.lineEnd), as.encoding, { addBOM: extras.includes('bom') }),
          // So few accents may not tell these two apart.
          { encoding: { 'windows-1252': 'windows1252', macintosh: 'macRoman' }[as.encoding] },
        );
        expect(names(read)).toEqual(people.map((name) => name.join('|')));
        expect(read.faults).toEqual([]);
      },
    ),
  );
});

test('any bytes give people or a named refusal', async () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.stringMatching(/^[a-c",;\n\t1/@ ]{0,60}$/).map((text) => `Name,Phone,DOB\n${text}`),
  );
  await fc.assert(
    fc.property(bytes, async (content) => {
      const outcome = await readPeople(content).then(
        ({ people, problems }) => people.length + problems.length > 0,
        (error) => /^SHEET_/.test(error.message),
      );
      expect(outcome).toBe(true);
    }),
  );
});

describe('the order of day and month', () => {
  test.each([
    ['First,Last,DOB', ['7/4/1950', '25/12/1960'], ['1950-04-07', '1960-12-25'], 'evidence'],
    ['Nombre,Apellido,Cumpleaños', ['7/4', '12/25'], ['--07-04', '--12-25'], 'evidence'],
    ['First,Last,DOB (dd/mm/yyyy)', ['7/4/1950'], ['1950-04-07'], 'evidence'],
    ['First,Last,DOB,Added', ['7/4/1950,31/1/2020'], ['1950-04-07'], 'evidence'],
    ['First,Last,DOB', ['7/4/1950'], ['1950-07-04'], 'assumed'],
    ['Nombre,Apellido,Cumpleaños', ['7/4/1950', '5/5/1950'], [null, '1950-05-05'], 'unclear'],
    ['First,Last,DOB', ['07.04.1950'], [null], 'unclear'],
    ['First,Last,DOB', ['7/4/1950', '25/12/1960', '12/25/1960'], [null, '1960-12-25', '1960-12-25'], 'conflict'],
  ])('%s with %j', async (headings, values, expected, basis) => {
    const read = await readPeople(withBirthdays(headings, values));
    expect([birthdays(read), read.table.dates.basis]).toEqual([expected, basis]);
    expect(read.faults).toEqual(expected[0] ? [] : ['2 CELL_DATE_AMBIGUOUS']);
  });

  test('can be chosen', async () => {
    const read = await readPeople(withBirthdays('Nombre,Apellido,Cumpleaños', ['7/4/1950']), { dateOrder: 'dayFirst' });
    expect(birthdays(read)).toEqual(['1950-04-07']);
  });
});

test('one column of names is divided, and a doubtful division is named', async () => {
  const read = await readPeople(
    'Nombre\nMuñoz García, José\nJosé Luis Peña\nMaría del Carmen Ruiz\nAna de la Cruz\nDr. John Q. Smith, Jr.\nRosa Muñoz García\nJohn & Mary Lee\nCher',
  );
  expect(names(read)).toEqual([
    'José|Muñoz García',
    'José Luis|Peña',
    'María del Carmen|Ruiz',
    'Ana|de la Cruz',
    'John Q.|Smith',
    'Rosa|Muñoz García',
    'John & Mary|Lee',
    'Cher|',
  ]);
  expect(read.faults).toEqual(['7 IMPORT_NAME_SPLIT', '8 IMPORT_TWO_PEOPLE']);
});

test('a heading is matched whole, and by its values where it has two meanings', async () => {
  const { table } = await readPeople(
    'Name / Nombre,Apellido paterno,Apellido materno,Emergency Phone,Spouse Name,Estado,Estado civil,Address 1,Address 2\nAna,Ruiz,Paz,,,Miembro,Casada,1 Elm,Apt 2',
  );
  expect(table.columns.map(({ field }) => field)).toEqual([
    'firstName',
    'lastName',
    'secondLastName',
    null,
    null,
    'status',
    'maritalStatus',
    'street',
    'unit',
  ]);
});

test('rows are numbered as in the spreadsheet, and a shifted row is left out, not misread', async () => {
  const read = await readPeople(
    'Directory\n\nFirst,Last,Notes,Email\nAna,Ruiz,"two\nlines",nope\n\nJo "Pepe",Paz,,\nAl,Lee,a, b,al@example.org\n,,x,',
  );
  expect(names(read)).toEqual(['Ana|Ruiz', 'Jo "Pepe"|Paz']);
  expect(read.faults).toEqual(['4 CELL_NOT_AN_EMAIL', '7 CELL_TOO_MANY', '8 IMPORT_NO_NAME']);
});

test.each(['utf8', 'utf16le', 'windows-1252', 'macintosh'])('a long file in %s is read whole', async (encoding) => {
  const text = `First,Last\r\n${'Annabella,Leeuwenhoek-Fitzgerald\r\n'.repeat(9000)}${'José,Muñoz\r\n\r\n'.repeat(9000)}`;
  const [{ rows }] = await parseSheets(iconv.encode(text, encoding), {});
  expect(rows.filter(({ cells }) => cells.join() === 'José,Muñoz')).toHaveLength(9000);
  expect(rows.at(-1).number).toBe(27_000);
});

test('rows padded to the width of Excel are read, and a long note spoils only itself', async () => {
  const read = await readPeople(
    `Name,Email,Notes${','.repeat(16_381)}\nAna Ruiz,${'a'.repeat(6000)},${'b'.repeat(32_000)}`,
  );
  expect([names(read), read.faults]).toEqual([['Ana|Ruiz'], ['2 TOO_LONG']]);
});

test('a garbled accent and a lost letter are named', async () => {
  const read = await readPeople('First,Last\nJosÃ©,Paz\nJos√©,Rey\nInÈs,Sol\nEli,Mu–oz\nAna,Pe?a\nÁngel,O’Neil');
  expect(read.faults).toEqual([...[2, 3, 4, 5].map((row) => `${row} CELL_GARBLED`), '6 CELL_LOST_LETTERS']);
});

test('stray punctuation is ignored, and what does not look like a name is named', async () => {
  const read = await readPeople(
    'First,Last,Status,Family\nAna,Ruiz,Member.,５\n<b>Eli</b>,Paz,,Los Paz\n,Lee,,\n```\nAs of 2026',
  );
  expect(read.entries[0].status).toBe('member');
  expect(read.people.map(({ household }) => household)).toEqual(['Ruiz', 'Los Paz', null]);
  expect(read.faults).toEqual(['3 IMPORT_ODD_NAME', '4 IMPORT_NO_FIRST_NAME', '6 IMPORT_ODD_NAME']);
});

describe('workbooks', () => {
  test('a year or day that Excel supplied and hides is not taken for real', async () => {
    const cells = [
      dateCell('2026-07-04', 'd-mmm'),
      dateCell('1950-07-04', 'd-mmm'),
      dateCell('1950-07-01', 'mmm-yy'),
      1950,
    ];
    const read = await readPeople(
      await workbook([['Name', 'Birthday'], ...cells.map((cell, index) => ['ABCD'[index], cell])]),
    );
    expect(birthdays(read)).toEqual(['--07-04', '1950-07-04', null, null]);
    expect(read.faults).toEqual(['4 CELL_DATE_INCOMPLETE', '5 CELL_DATE_INCOMPLETE']);
  });

  test('texts, formulas, errors and dates are read as Excel shows them, with or without addresses', async () => {
    const texts = '<si><r><t>Ana </t></r><r><t>Pe_x00F1_a</t></r><rPh><t>アナ</t></rPh></si><si><t/></si>';
    const styles = `<numFmts><numFmt numFmtId="164" formatCode="[$-F800]dddd\\, mmmm d\\, yyyy"/>
      <numFmt numFmtId="165" formatCode="#,##0.00 &quot;days&quot;;[Red]\\-0"/></numFmts>
      <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>`;
    const rows = `<row r="3"><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c r="D3" t="inlineStr"><is><t>A &amp; B</t></is></c>
      <c t="str"><f>A1</f><v>x</v></c><c t="e"><v>#N/A</v></c><c t="b"><v>1</v></c><c r="XFD3" s="1"/></row>
      <x:row><x:c s="1"><x:v>18448.75</x:v></x:c><c s="2"><v>20.100000000000001</v></c><c s="1"><v>5595550101</v></c>
      <c t="d"><v>1950-07-04T00:00:00</v></c><c s="0"><v>7</v></c></x:row>`;
    expect((await parseSheets(rawWorkbook([rows], { texts, styles }), {}))[0].rows).toMatchObject([
      { number: 3, cells: ['Ana Peña', '', '', 'A & B', 'x', '', 'true'] },
      { number: 4, cells: ['1950-07-04', '20.1', '#####', '1950-07-04', '7'] },
    ]);
  });

  test('the sheet with people is found, and a second one is named', async () => {
    const list = (sheet, name) => ({ sheet, data: [['Name', 'Email'], [name]] });
    const bytes = await workbook([
      { sheet: 'Read me', data: [['Hello']] },
      list('Adults', 'Ana Ruiz'),
      list('Youth', 'Eli Paz'),
    ]);
    const read = await readPeople(bytes);
    expect([names(read), read.faults]).toEqual([['Ana|Ruiz'], ['1 CELL_OTHER_SHEET']]);
    expect(names(await readPeople(bytes, { sheet: 'Youth' }))).toEqual(['Eli|Paz']);
  });
});

describe('a refusal names its cause', () => {
  const sheetWith = (cells) => rawWorkbook([cells]);
  test.each([
    ['SHEET_EMPTY', () => ' \n,,\n'],
    ['SHEET_OPEN_QUOTE', () => 'First,Last\n"Ana,Ruiz\nEli,Paz'],
    ['SHEET_OPEN_QUOTE', () => 'First,Last\n"Ana,Ruiz\nEli,"Paz"\nAl,Lee'],
    ['SHEET_OLD_OR_LOCKED', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['SHEET_UNREADABLE', () => '%PDF-1.7'],
    ['SHEET_UNREADABLE', async () => (await workbook([['Name']])).subarray(0, 500)],
    ['SHEET_TOO_MANY_ROWS', () => `Name\n${'Ana\n'.repeat(50_001)}`],
    ['SHEET_TOO_MANY_COLUMNS', () => `Name,${'x,'.repeat(200)}`],
    ['SHEET_TOO_MANY_COLUMNS', () => sheetWith('<row r="1"><c r="XFD1"><v>1</v></c></row>')],
    ['SHEET_STRAY_CELL', () => sheetWith('<row r="1048576"><c r="Z1048576"><v>1</v></c></row>')],
    ['SHEET_UNPACKS_TOO_LARGE', () => sheetWith(' '.repeat(101 * 1024 * 1024))],
  ])('%s', async (code, make) => {
    await expect(readPeople(await make())).rejects.toThrow(code);
  });

  test('SHEET_FILE_TOO_LARGE', async () => {
    await expect(readSheets(Buffer.alloc(20 * 1024 * 1024 + 1), {})).rejects.toThrow('SHEET_FILE_TOO_LARGE');
  });
});
