import { fileErrors } from './errors.ts';
import { countFields, type Recognise } from './headings.ts';
import { HEADING_DEPTH, LIMITS } from './sheet.ts';

/** Never found in text, so that a list of "Muñoz, José" under one heading stays one column. */
const NO_SEPARATOR = '\u001f';
const SEPARATORS = [NO_SEPARATOR, ',', ';', '\t', '|', ':', '~', '^'];
export const SAMPLE_LENGTH = 100_000;

/** Excel may pad a row with empty cells up to this. */
export const EXCEL_COLUMNS = 16_384;
/** The byte-order mark and the `sep=` line, if there are any. */
export const PREAMBLE = /^(?:\ufeff|ï»¿)*(?:"?sep=(.)"?[ ,;\t]*(?:\r\n?|\n))?/i;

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

export interface Layout {
  delimiter: string;
  /** The length of what `PREAMBLE` matches. */
  preamble: number;
}

/** From the start of a file, which must be text. */
export function layoutOf(first: string, recognise: Recognise<string>): Layout {
  const [{ length: preamble } = '', declared] = PREAMBLE.exec(first) ?? [];
  const text = first.slice(preamble);
  const start = text.slice(0, 2000);
  const oddities = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (oddities > 3 + start.length / 50 || /^\s*(%PDF|<[!?a-z]|\{\\rtf|\[?\s*\{|BEGIN:VCARD)/i.test(start)) {
    throw fileErrors.SHEET_UNREADABLE('file');
  }
  return { preamble, delimiter: declared ?? findSeparator(text, recognise) };
}
