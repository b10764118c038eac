import { zipSync } from 'fflate';
import { swordFiles } from '../../support/bible.ts';
import { blankPng, box, repeated } from '../../support/heavy-files.ts';
import { rawWorkbook } from '../../support/spreadsheets.ts';

const MB = 1024 * 1024;
const times = (count, write) => Array.from({ length: count }, (_, index) => write(index)).join('');
const oneByteOver = (megabytes) => () => Buffer.alloc(megabytes * MB + 1, 'a');
const recording = (...boxes) => Buffer.concat([box('ftyp', 'M4A ', Buffer.alloc(4)), ...boxes]);
const longTables = () => box('moov', box('trak', box('stsz', Buffer.alloc(17 * MB))));
const bible = (name, content) =>
  zipSync({ ...swordFiles('mine', { 'Gen.1': ['A'] }), [`modules/texts/ztext/mine/${name}`]: content }, { level: 1 });

const person = (n) => ['Ana', `Peña ${n}`, `ana${n}@example.org`, 5_590_000_000 + n * 7, `${n % 977} Elm St`];
const people = (count, note = '') =>
  `First,Last,Email,Phone,Street,Notes\n${times(count, (n) => `${person(n)},${note}\n`)}`;
const fullFile = () => people(45_000, 'a note '.repeat(50));

const cell = (value, address?) => `<c${address ? ` r="${address}"` : ''} t="str"><v>${value}</v></c>`;
const personRow = (n) => `<row r="${n + 1}">${times(5, (at) => cell(person(n)[at], 'ABCDE'[at] + (n + 1)))}</row>`;
const text = (length) => `<si><t>${'a'.repeat(length)}</t></si>`;

const through = (operation, cases) => cases.map(([what, code, make]) => ({ what, operation, code, make }));

/** For each limit on files, one or more that go past it: early in the file, and as late as can be. */
export const REFUSED_FILES = [
  ...through('imageUpload', [
    ['Picture, size', 'FILE_TOO_LARGE', oneByteOver(30)],
    ['Picture, pixels', 'TOO_MANY_PIXELS', () => blankPng(11_000, 11_000)],
    ['Picture, memory', 'PICTURE_TOO_HEAVY', () => blankPng(9000, 9000, { isInterlaced: true })],
  ]),
  ...through('documentUpload', [['Document, size', 'FILE_TOO_LARGE', oneByteOver(25)]]),
  ...through('filmUpload', [['Film, size', 'FILE_TOO_LARGE', oneByteOver(50)]]),
  ...through('audioUpload', [
    ['Recording, size', 'FILE_TOO_LARGE', oneByteOver(300)],
    ['M4A, tables first', 'FILE_TOO_HEAVY', () => recording(longTables())],
    ['M4A, tables after 20 MB', 'FILE_TOO_HEAVY', () => recording(box('mdat', Buffer.alloc(20 * MB)), longTables())],
    ['M4A, 2 million boxes', 'FILE_TOO_HEAVY', () => recording(box('moov', repeated(box('free'), 2e6)))],
  ]),
  ...through('bibleUpload', [
    ['Bible, size', 'FILE_TOO_LARGE', oneByteOver(20)],
    ['Bible, unpacked', 'BIBLE_MODULE_TOO_LARGE', () => bible('ot.bzz', Buffer.alloc(51 * MB))],
  ]),
  ...through('peopleImportUpload', [
    ['CSV, size', 'FILE_TOO_LARGE', oneByteOver(20)],
    ['CSV, 18 MB of commas', 'SHEET_TOO_MANY_COLUMNS', () => `First,Last\n${','.repeat(18 * MB)}`],
    ['CSV, columns first', 'SHEET_TOO_MANY_COLUMNS', () => `Name${',x'.repeat(200)}`],
    ['CSV, columns after 18 MB', 'SHEET_TOO_MANY_COLUMNS', () => fullFile() + 'x,'.repeat(201)],
    ['CSV, long row first', 'SHEET_ROW_TOO_LONG', () => `Name\n"${'a\n'.repeat(9 * MB)}`],
    ['CSV, long row after 18 MB', 'SHEET_ROW_TOO_LONG', () => fullFile() + 'a'.repeat(100_010)],
    ['CSV, rows', 'SHEET_TOO_MANY_ROWS', () => people(50_001)],
    ['CSV, rows in UTF-16', 'SHEET_TOO_MANY_ROWS', () => Buffer.from(`\ufeff${people(50_001)}`, 'utf16le')],
    ['CSV, empty lines', 'SHEET_TOO_MANY_ROWS', () => `Name${'\n'.repeat(4e6)}Ana`],
    ['CSV, ragged blank rows', 'SHEET_TOO_MANY_ROWS', () => `First,Last\n${',,\n,,,\n'.repeat(6e5)}`],
    ['CSV, cells', 'SHEET_TOO_MANY_CELLS', () => `${'x,'.repeat(199)}x\n`.repeat(10_001)],
    ['CSV, characters', 'SHEET_TOO_MUCH_TEXT', () => `Name\n${`${'a'.repeat(1000)}\n`.repeat(20_001)}`],
    ['Workbook, unpacked', 'SHEET_UNPACKS_TOO_LARGE', () => rawWorkbook([' '.repeat(101 * MB)])],
    ['Workbook, sheets', 'SHEET_TOO_MANY_SHEETS', () => rawWorkbook(Array(101).fill(''))],
    [
      'Workbook, one text shared',
      'SHEET_TOO_MUCH_TEXT',
      () => rawWorkbook(['<row><c t="s"><v>0</v></c></row>'.repeat(20_000)], { texts: text(32_000) }),
    ],
    ['Workbook, characters', 'SHEET_TOO_MUCH_TEXT', () => rawWorkbook([''], { texts: text(1000).repeat(20_001) })],
    ['Workbook, columns', 'SHEET_TOO_MANY_COLUMNS', () => rawWorkbook([`<row>${cell(1).repeat(201)}</row>`])],
    [
      'Workbook, long row',
      'SHEET_ROW_TOO_LONG',
      () => rawWorkbook([`<row>${cell('a'.repeat(30_000)).repeat(4)}</row>`]),
    ],
    ['Workbook, rows of 1 cell', 'SHEET_TOO_MANY_ROWS', () => rawWorkbook([`<row>${cell(1)}</row>`.repeat(50_002)])],
    ['Workbook, rows of 5 cells', 'SHEET_TOO_MANY_ROWS', () => rawWorkbook([times(50_002, personRow)])],
    [
      'Workbook, cells',
      'SHEET_TOO_MANY_CELLS',
      () => rawWorkbook([`<row>${'<c><v>1</v></c>'.repeat(200)}</row>`.repeat(10_001)]),
    ],
  ]),
];
