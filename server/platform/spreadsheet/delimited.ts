import { CsvError, parse, type Options } from 'csv-parse/sync';
import { decodeText, mendDoubleEncoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { unguardFormula } from './formula-guard.ts';
import { countFields, type Recognise } from './headings.ts';
import { cleanCell, filledRows, HEADING_DEPTH, LIMITS, type Sheet } from './sheet.ts';

/** Never found in text, so that a list of "Muñoz, José" under one heading stays one column. */
const NO_SEPARATOR = '\u001f';
const SEPARATORS = [NO_SEPARATOR, ',', ';', '\t', '|', ':', '~', '^'];
const SAMPLE_LENGTH = 100_000;
const MOST_LINES = 1_100_000;

const LAYOUT: Options = { relax_column_count: true, record_delimiter: ['\r\n', '\n', '\r'] };
const FORGIVING: Options = { relax_quotes: true, ltrim: true };

/** The separator that reveals the most known headings; failing that, the one that splits most lines alike. */
function findSeparator(text: string, recognise: Recognise<string>): string {
  const lines = text.slice(0, SAMPLE_LENGTH).replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^\p{L}\d /()]/gu, ' '));
  const sample = (lines.match(/^.*[\p{L}\d].*$/gmu) ?? []).slice(0, HEADING_DEPTH);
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

function parseWithinLimits(text: string, options: Options): string[][] {
  let filled = 0;
  const on_record = (record: string[], { records }: { records: number }): string[] => {
    const width = record.findLastIndex((cell) => cell.trim()) + 1;
    if (width > LIMITS.columns) throw fileErrors.SHEET_TOO_MANY_COLUMNS('file', { limit: LIMITS.columns });
    if (width > 0) filled += 1;
    if (filled > LIMITS.rows + HEADING_DEPTH || records > MOST_LINES) {
      throw fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });
    }
    return record.slice(0, width && LIMITS.columns);
  };
  return parse(text, { ...LAYOUT, ...options, on_record });
}

/** Forgives a quotation mark inside a value, as in José "Pepe", but not one that swallows the rows after it. */
function parseRecords(text: string, delimiter: string): string[][] {
  try {
    return parseWithinLimits(text, { delimiter, trim: true });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  try {
    const records = parseWithinLimits(text, { delimiter, ...FORGIVING });
    // The parser hands back the opening quotation mark of a value that it could not close.
    const swallowing = records.findIndex((record) => record.some((cell) => /^"[^"]*[\r\n]/.test(cell)));
    if (swallowing >= 0) throw fileErrors.SHEET_OPEN_QUOTE('file', { row: swallowing + 1 });
    return records;
  } catch (error) {
    throw error instanceof CsvError ? fileErrors.SHEET_OPEN_QUOTE('file', { row: Number(error.records) + 1 }) : error;
  }
}

export function readDelimited(bytes: Buffer, recognise: Recognise<string>): Sheet {
  const whole = decodeText(bytes).replace(/^(\ufeff|ï»¿)+/, '');
  const start = whole.slice(0, 2000);
  const oddities = start.match(/(?!\s)\p{Cc}|\ufffd/gu)?.length ?? 0;
  if (oddities > 3 + start.length / 50 || /^\s*(%PDF|<[!?a-z]|\{\\rtf|\[?\s*\{|BEGIN:VCARD)/i.test(start)) {
    throw fileErrors.SHEET_UNREADABLE('file');
  }
  const [declaration = '', declared] = /^"?sep=(.)"?[ ,;\t]*(?:\r\n?|\n)/i.exec(whole) ?? [];
  const text = whole.slice(declaration.length);
  const records = parseRecords(text, declared ?? findSeparator(text, recognise));
  const cleaned = records.map((record) => record.map((cell) => unguardFormula(cleanCell(mendDoubleEncoding(cell)))));
  return { name: '', rows: filledRows(cleaned) };
}
