import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDollars, plainDollars } from '#platform/money/dollars.ts';
import { GIFTS_FORMAT } from '#server/modules/gift-import/columns.ts';
import { listGiftLines } from '#server/modules/gift-import/commands.ts';
import { readGiftFile } from '#server/modules/gift-import/read-gifts.ts';
import { readAmount } from '#server/modules/gift-import/values.ts';
import { BREEZE_GIVING } from '../support/ledger.ts';
import { dateCell, parseSheets, workbook } from '../support/spreadsheets.ts';

async function read(content) {
  const sheets = await parseSheets(Buffer.from(content), GIFTS_FORMAT.vocabulary);
  const file = await readGiftFile(sheets, {}, new Date('2026-12-25'));
  return { rows: file.gifts, gifts: listGiftLines(file), codes: file.problems.map(({ code }) => code) };
}

const oneRow = (cells) => {
  const row = { Date: '2026-01-04', Amount: '100', ...cells };
  return read(`${Object.keys(row).join('\t')}\n${Object.values(row).join('\t')}\n2026-01-04\t1\n`);
};

test.each(['Method ID', 'Method'])('the Breeze file with "%s" is read to the cent', async (heading) => {
  const { rows, gifts, codes } = await read(BREEZE_GIVING.replace('Method ID', heading));
  expect(codes).toEqual([]);
  expect(gifts).toEqual([
    { date: '2026-01-04', cents: 10_000, fund: 'General Fund' },
    { date: '2026-01-04', cents: 100_000, fund: 'General Fund' },
    { date: '2026-01-04', cents: 25_050, fund: 'Missions' },
    { date: '2026-01-04', cents: 3725, fund: 'General Fund' },
    { date: '2026-01-18', cents: 4000, fund: 'Missions' },
    { date: '2026-01-20', cents: -10_000, fund: 'General Fund' },
  ]);
  expect(rows.map(({ method, donor }) => `${method} ${donor?.lastName}`)).toEqual([
    'check Kim',
    'cash Muñoz',
    'cash undefined',
    'card Kim',
    'check Kim',
  ]);
});

test('a Spanish sheet in Windows-1252, with a title and a total, and a workbook, read the same', async () => {
  const expected = { gifts: [{ date: '2027-01-13', cents: 123_450, fund: 'Construcción' }], codes: [] };
  const text =
    'Ofrendas de enero\n\nFecha;Nombre;Monto;Fondo\n13/01/27;José Muñoz;1.234,50;Construcción\nTotal;;1.234,50;\n';
  expect(await read(Buffer.from(text, 'latin1'))).toMatchObject(expected);
  const book = await workbook([
    ['Date', 'Amount', 'Fund'],
    [dateCell('2027-01-13'), 1234.4999999999998, 'Construcción'],
  ]);
  expect(await read(book)).toMatchObject(expected);
});

test('an amount reads the same however it is commonly written', async () => {
  const spellings = (cents) => [
    plainDollars(cents),
    formatDollars(cents, 'short'),
    `${plainDollars(cents).replace('.', ',')} USD`,
    String((cents / 10) * 0.1),
    `${plainDollars(cents)}00`,
    cents < 0 ? `(${formatDollars(-cents)})` : `+${plainDollars(cents)}`,
    cents < 0 ? `${plainDollars(-cents)}-` : `'${plainDollars(cents)}`,
  ];
  await fc.assert(
    fc.property(fc.integer({ min: -99_999_999, max: 99_999_999 }), (cents) =>
      spellings(cents).every((text) => readAmount(text) === cents),
    ),
    { seed: 5, numRuns: 500 },
  );
});

test.each([
  ['General: $60; Missions: $40', { General: 6000, Missions: 4000 }],
  ['General (60.00), Youth 2026 (40)', { General: 6000, 'Youth 2026': 4000 }],
  ['General $60 | Missions $40', { General: 6000, Missions: 4000 }],
  ['General ($100.00)', { General: 10_000 }],
  ['Camp (2026)', { 'Camp (2026)': 10_000 }],
  ['Food, Rent and Help', { 'Food, Rent and Help': 10_000 }],
])('the fund cell "%s" of $100 is %j', async (Fund, expected) => {
  const { rows } = await oneRow({ Fund });
  expect(Object.fromEntries(rows[0].lines.map(({ fund, cents }) => [fund, cents]))).toEqual(expected);
});

test.each([
  [{ Amount: '1.000' }, 'GIFTS_NOT_AN_AMOUNT'],
  [{ Amount: '10.005' }, 'GIFTS_NOT_AN_AMOUNT'],
  [{ Amount: '€50' }, 'GIFTS_NOT_AN_AMOUNT'],
  [{ Amount: '0.00' }, 'GIFTS_NO_AMOUNT'],
  [{ Amount: '1000000' }, 'GIFTS_AMOUNT_TOO_LARGE'],
  [{ Date: '' }, 'GIFTS_NO_DATE'],
  [{ Date: '7/24' }, 'GIFTS_NO_YEAR'],
  [{ Date: '2062-01-04' }, 'GIFTS_UNLIKELY_DATE'],
  [{ Date: '2026-02-30' }, 'CELL_NOT_A_DATE'],
  [{ Fund: 'General ($60), Missions ($30)' }, 'GIFTS_SPLIT_DIFFERS'],
  [{ Status: 'Failed' }, 'GIFTS_NOT_RECEIVED'],
  [{ Status: 'Chargeback' }, 'GIFTS_NOT_RECEIVED'],
  [{ Voided: '2026-02-01' }, 'GIFTS_NOT_RECEIVED'],
  [{ Voided: 'X' }, 'GIFTS_NOT_RECEIVED'],
])('the row %j is left out as %s, and the next is kept', async (cells, code) => {
  expect(await oneRow(cells)).toMatchObject({ gifts: [{ cents: 100 }], codes: [code] });
});

test.each([
  [
    { Method: 'In-kind', Note: 'A piano' },
    { description: 'A piano', note: 'A piano · $100.00', lines: [{ cents: 0 }] },
    ['GIFTS_IN_KIND_VALUE'],
  ],
  [{ 'Method ID': '2', 'Check Number': '1042.0' }, { method: 'check', reference: '1042' }, []],
  [{ 'Check Number': '1.042', 'Payment ID': '5 001' }, { reference: '1042', sourceId: '5001' }, []],
  [{ Method: 'Barter' }, { method: 'other' }, ['GIFTS_UNKNOWN_METHOD']],
  [{ Date: '2026-01-01T07:30:00Z' }, { givenOn: '2026-01-01' }, ['GIFTS_UTC_TIME']],
  [{ Type: 'Tithe' }, { lines: [{ fund: 'Tithe' }] }, []],
])('the row %j is kept as %j', async (cells, expected, codes) => {
  expect(await oneRow(cells)).toMatchObject({ rows: [expected, {}], codes });
});

test.each([
  [{ Refunded: 'Yes' }, ['COLUMN_UNDECIDED']],
  [{ 'Deleted At': '2026-02-01' }, ['COLUMN_UNDECIDED']],
  [{ Status: 'On hold' }, ['COLUMN_UNDECIDED']],
  [{ Type: 'Refund' }, ['COLUMN_UNDECIDED']],
  [{ Type: 'Refund of offering' }, ['COLUMN_UNDECIDED']],
  [{ Status: 'Partially refunded' }, ['COLUMN_UNDECIDED']],
  [{ Status: 'Dispute won' }, ['COLUMN_UNDECIDED']],
  [{ Status: 'Paid, partially refunded' }, ['CELL_ALARMING']],
  [{ 'Transaction Type': 'Pledge' }, ['COLUMN_UNDECIDED']],
  [{ Currency: 'MXN' }, ['COLUMN_UNDECIDED']],
  [{ Diezmo: '50' }, ['COLUMN_UNDECIDED']],
  [{ Youth: '$50.00' }, ['COLUMN_UNDECIDED']],
  [{ Memo: 'Check bounced' }, ['CELL_ALARMING']],
  [{ 'Check Number': 'VOID' }, ['CELL_ALARMING']],
  [{ Status: 'Succeeded', Voided: 'No', Currency: 'USD', Fee: '3.20', Net: '96.80' }, []],
])('the row %j raises %j', async (cells, codes) => {
  expect((await oneRow(cells)).codes).toEqual(codes);
});

test('the refund of a row that is left out takes nothing from another gift', async () => {
  const rows = ['2026-01-20,Al Lee,-100,Refunded', '2026-01-11,Al Lee,100,Refunded', '2026-01-04,Al Lee,100,Paid'];
  expect(await read(['Date,Name,Amount,Status', ...rows].join('\n'))).toMatchObject({
    gifts: [{ date: '2026-01-04', cents: 10_000 }],
    codes: ['GIFTS_REFUND_OF_UNPAID', 'GIFTS_NOT_RECEIVED'],
  });
});

test.each([
  ['a failed attempt', '2026-01-03,Al Lee,100,Failed'],
  ['a later gift that went back', '2026-02-01,Al Lee,100,Refunded'],
])('a refund is not lost to %s', async (_, other) => {
  const rows = [other, '2026-01-04,Al Lee,100,Paid', '2026-01-20,Al Lee,-100,Refunded'];
  expect(await read(['Date,Name,Amount,Status', ...rows].join('\n'))).toMatchObject({
    gifts: [{ cents: 10_000 }, { cents: -10_000 }],
    codes: ['GIFTS_NOT_RECEIVED'],
  });
});

test('several funds without their amounts are not guessed at, nor is a missing column', async () => {
  const file = 'Date,Amount,Fund\n2026-01-04,10,General\n2026-01-04,100,"General, Missions"\n';
  expect(await read(file)).toMatchObject({ gifts: [{ cents: 1000 }], codes: ['GIFTS_SPLIT_UNSTATED'] });
  expect(await read('Date,Name\n2026-01-04,Rosa\n')).toMatchObject({ gifts: [], codes: ['GIFTS_NO_AMOUNT_COLUMN'] });
});
