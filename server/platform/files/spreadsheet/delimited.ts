import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import type { UserError } from '#platform/errors.ts';
import { decodeText, mendDoubleEncoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { unguardFormula } from './formula-guard.ts';
import type { Recognise } from './headings.ts';
import { EXCEL_COLUMNS, layoutOf, type Layout } from './layout.ts';
import { cleanCell, LIMITS } from './sheet.ts';
import { SheetPacker } from './stored-sheets.ts';
import { rowTooLong, tooManyColumns } from './tally.ts';

const LAYOUT: Options = {
  relax_column_count: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  skip_empty_lines: true,
  max_record_size: LIMITS.charactersInRow,
  // Separators beyond Excel's padding count as text, or they would have no limit.
  ignore_last_delimiters: EXCEL_COLUMNS + 1,
};
const FORGIVING: Options = { relax_quotes: true, ltrim: true };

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
    packer.tally.addLine(row, record.length, filled);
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
  return rowTooLong(row);
}

/** Forgives a quotation mark inside a value, as in José "Pepe", but not one that swallows the rows after it. */
export function readDelimited(bytes: Buffer, recognise: Recognise<string>): Promise<SheetPacker> {
  const [start = ''] = decodeText(bytes);
  const layout = layoutOf(start, recognise);
  return parseRows(bytes, layout, { trim: true })
    .catch((error: unknown) => {
      if (error instanceof CsvError && !isTooLong(error)) return parseRows(bytes, layout, FORGIVING);
      throw error;
    })
    .catch((error: unknown) => {
      throw error instanceof CsvError ? refusalFor(error) : error;
    });
}
