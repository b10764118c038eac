import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import type { UserError } from '#platform/errors.ts';
import { decodeText, mendDoubleEncoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { unguardFormula } from './formula-guard.ts';
import { countFields, type Recognise } from './headings.ts';
import { cleanCell, HEADING_DEPTH, LIMITS } from './sheet.ts';
import { SheetPacker, tooManyColumns } from './stored-sheets.ts';

/** Never found in text, so that a list of "Muñoz, José" under one heading stays one column. */
const NO_SEPARATOR = '\u001f';
const SEPARATORS = [NO_SEPARATOR, ',', ';', '\t', '|', ':', '~', '^'];
const SAMPLE_LENGTH = 100_000;
const MOST_LINES = 1_100_000;

const EXCEL_COLUMNS = 16_384;

const LAYOUT: Options = {
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  skip_empty_lines: true,
  max_record_size: LIMITS.charactersInRow,
  // Excel may pad a row with empty cells. Separators beyond those count as text, or they would have no limit.
  ignore_last_delimiters: EXCEL_COLUMNS + 1,
};
const FORGIVING: Options = { relax_quotes: true, ltrim: true };

/** The separator that reveals the most known headings; failing that, the one that splits most lines alike. */
function findSeparator(text: string, recognise: Recognise<string>): string {
  const lines = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^\p{L}\d /()]/gu, ' '));
  const sample = lines
    .split(/[\r\n]/)
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(0, HEADING_DEPTH);
  const scores = SEPARATORS.map((separator) => {
    const rows = sample.map((line) => line.split(separator, LIMITS.columns + 1));
    const known = rows.map((cells) => countFields(cells, recognise));
    const most = Math.max(0, ...known);
    const widths = (most > 0 ? [rows[known.indexOf(most)] ?? []] : rows).map((cells) => cells.length);
    const alike = widths.map((width) => (width > 1 ? rows.filter((cells) => cells.length === width).length : 0));
    return most * 100 + Math.max(0, ...alike);
  });
  return SEPARATORS[scores.indexOf(Math.max(...scores))] ?? NO_SEPARATOR;
}

interface Layout {
  delimiter: string;
  /** The length of the byte-order mark and the `sep=` line. */
  preamble: number;
}

function* textAfter(bytes: Buffer, preamble: number): Generator<string> {
  let isFirst = true;
  for (const piece of decodeText(bytes)) {
    yield isFirst ? piece.slice(preamble) : piece;
    isFirst = false;
  }
}

const rowNumber = ({ records, empty_lines }: Record<string, unknown>): number => Number(records) + Number(empty_lines);

async function parseRows(bytes: Buffer, { delimiter, preamble }: Layout, options: Options): Promise<SheetPacker> {
  const packer = new SheetPacker();
  packer.startSheet('');
  function on_record(record: string[], info: object): null {
    const row = rowNumber({ ...info });
    const filled = record.findLastIndex((cell) => cell.trim()) + 1;
    if (filled > LIMITS.columns) throw tooManyColumns();
    if (row > MOST_LINES) throw fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });
    // A forgiving parser hands back the opening quotation mark of a value that it could not close.
    const isSwallowing = options.relax_quotes && record.some((cell) => /^"[^"]*[\r\n]/.test(cell));
    if (isSwallowing) throw fileErrors.SHEET_OPEN_QUOTE('file', { row });
    const cells = record.slice(0, filled && LIMITS.columns);
    packer.addRow(row, cells, (cell) => unguardFormula(cleanCell(mendDoubleEncoding(cell))));
    return null;
  }
  await pipeline(textAfter(bytes, preamble), parse({ ...LAYOUT, ...options, delimiter, on_record }).resume());
  return packer;
}

const isTooLong = (error: CsvError): boolean => error.code === 'CSV_MAX_RECORD_SIZE';

function refusalFor(error: CsvError): UserError {
  const row = rowNumber(error) + 1;
  if (!isTooLong(error)) return fileErrors.SHEET_OPEN_QUOTE('file', { row });
  if (Number(error.index) > LIMITS.columns) return tooManyColumns();
  return fileErrors.SHEET_ROW_TOO_LONG('file', { row, limit: LIMITS.charactersInRow });
}

function layoutOf(bytes: Buffer, recognise: Recognise<string>): Layout {
  const [first = ''] = decodeText(bytes);
  const text = first.replace(/^(\ufeff|ï»¿)+/, '');
  const start = text.slice(0, 2000);
  const oddities = start.match(/(?!\s)\p{Cc}|\ufffd/gu)?.length ?? 0;
  if (oddities > 3 + start.length / 50 || /^\s*(%PDF|<[!?a-z]|\{\\rtf|\[?\s*\{|BEGIN:VCARD)/i.test(start)) {
    throw fileErrors.SHEET_UNREADABLE('file');
  }
  const [declaration = '', declared] = /^"?sep=(.)"?[ ,;\t]*(?:\r\n?|\n)/i.exec(text) ?? [];
  const preamble = first.length - text.length + declaration.length;
  return { preamble, delimiter: declared ?? findSeparator(text, recognise) };
}

/** Forgives a quotation mark inside a value, as in José "Pepe", but not one that swallows the rows after it. */
export function readDelimited(bytes: Buffer, recognise: Recognise<string>): Promise<SheetPacker> {
  const layout = layoutOf(bytes, recognise);
  return parseRows(bytes, layout, { trim: true })
    .catch((error: unknown) => {
      if (error instanceof CsvError && !isTooLong(error)) return parseRows(bytes, layout, FORGIVING);
      throw error;
    })
    .catch((error: unknown) => {
      throw error instanceof CsvError ? refusalFor(error) : error;
    });
}
