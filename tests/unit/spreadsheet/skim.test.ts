import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { watchSpreadsheet } from '#platform/files/spreadsheet/read-file.ts';
import { skimWorkbook } from '#platform/files/spreadsheet/skim-workbook.ts';
import { withParts } from '#platform/files/spreadsheet/workbook-parts.ts';
import { rawWorkbook } from '../../support/spreadsheets.ts';

/** A prime, so that pieces end inside letters, quotations and line ends. */
const PIECE = 10_007;

async function skim(content) {
  const bytes = Buffer.from(content);
  if (bytes.toString('latin1', 0, 2) === 'PK') return withParts(bytes, skimWorkbook);
  const watcher = watchSpreadsheet({});
  for (let at = 0; at <= bytes.length; at += PIECE) watcher(bytes.subarray(at, at + PIECE), at + PIECE > bytes.length);
}

const cell = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
const sharedRows = (count) => '<row><c t="s"><v>1</v></c></row>'.repeat(count);
const rows = (line, more) => `First,Last\r\n${line.repeat(50_000 + more)}`;

// Each makes a file that is just at a limit, or `more` past it.
test.each([
  ['TOO_MANY_ROWS', 'quoted line ends', (more) => rows('"A\r\n""B"",\n",C\r\n', more)],
  ['TOO_MANY_ROWS', 'a stray quotation mark', (more) => rows('Jo 5" tall,Paz\r', more)],
  ['TOO_MANY_ROWS', 'blank rows between', (more) => rows('Ana,Paz\n \u00a0,""\n\n', more)],
  ['TOO_MANY_ROWS', 'a sep= line', (more) => `\ufeffsep=,\r\n${rows('Ana,Paz\n', more).trim()}`],
  ['TOO_MANY_ROWS', 'UTF-16', (more) => iconv.encode(rows('Ana,Peña\n', more), 'utf16le', { addBOM: true })],
  ['TOO_MANY_ROWS', 'ragged blank rows', (more) => rows(',,\n', more)],
  ['TOO_MANY_COLUMNS', 'padding', (more) => `${'"a,b",'.repeat(200 + more)}${','.repeat(16_000)}\n`],
  ['TOO_MANY_CELLS', 'wide rows', (more) => `${','.repeat(199)}x\n`.repeat(10_000 + more)],
  ['ROW_TOO_LONG', 'accents', (more) => `Name\n${'ñ'.repeat(100_000 + more)}`],
  ['TOO_MANY_SHEETS', 'a workbook', (more) => rawWorkbook(Array(100 + more).fill(''))],
  ['TOO_MANY_ROWS', 'a workbook', (more) => rawWorkbook([`<row>${cell('a')}</row><row/>`.repeat(50_001 + more)])],
  ['TOO_MANY_COLUMNS', 'a workbook', (more) => rawWorkbook([`<row>${cell('a').repeat(200 + more)}${cell(' ')}</row>`])],
  ['ROW_TOO_LONG', 'entities', (more) => rawWorkbook([`<row>${cell('ñ&amp;'.repeat(50_000 + more))}</row>`])],
  [
    'TOO_MUCH_TEXT',
    'a shared text',
    (more) => rawWorkbook([sharedRows(1000 + more)], { texts: `<si/><si><t>${'a'.repeat(20_000)}</t></si>` }),
  ],
])('%s is found without parsing, and only past the limit, with %s', async (code, _, make) => {
  await expect(skim(make(0))).resolves.toBeUndefined();
  await expect(skim(make(1))).rejects.toThrow(`SHEET_${code}`);
});
