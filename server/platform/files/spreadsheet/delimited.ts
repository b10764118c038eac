import { pipeline } from 'node:stream/promises';
import { CsvError, parse, type Options } from 'csv-parse';
import type { UserError } from '#platform/errors.ts';
import { decodeText, guessEncoding, type Encoding } from './encodings.ts';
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

interface TextFile extends Layout {
  bytes: Buffer;
  encoding: Encoding | null;
}

function* textOf({ bytes, encoding, preamble }: TextFile): Generator<string> {
  let isFirst = true;
  for (const piece of decodeText(bytes, encoding)) {
    yield isFirst ? piece.slice(preamble) : piece;
    isFirst = false;
  }
}

const rowNumber = ({ records, empty_lines }: Record<string, unknown>): number => Number(records) + Number(empty_lines);

async function parseRows(file: TextFile, options: Options): Promise<SheetPacker> {
  const packer = new SheetPacker();
  packer.startSheet('', file.encoding);
  function on_record(record: string[], info: object): null {
    const row = rowNumber({ ...info });
    const filled = record.findLastIndex((cell) => cell.trim()) + 1;
    packer.tally.addLine(row, record.length, filled);
    // The lenient parser keeps the opening quotation mark of a value that was never closed.
    const isSwallowing = options.relax_quotes && record.some((cell) => /^"[^"]*[\r\n]/.test(cell));
    if (isSwallowing) throw fileErrors.SHEET_OPEN_QUOTE('file', { row });
    const cells = record.slice(0, filled && LIMITS.columns);
    packer.addRow(row, cells, (cell) => unguardFormula(cleanCell(cell)));
    return null;
  }
  await pipeline(textOf(file), parse({ ...LAYOUT, ...options, delimiter: file.delimiter, on_record }).resume());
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
export async function readDelimited(
  bytes: Buffer,
  recognise: Recognise<string>,
  named?: Encoding,
): Promise<SheetPacker> {
  const encoding = named ?? (await guessEncoding(bytes));
  const [start = ''] = decodeText(bytes, encoding);
  const file = { bytes, encoding, ...layoutOf(start, recognise) };
  return parseRows(file, { trim: true })
    .catch((error: unknown) => {
      if (error instanceof CsvError && !isTooLong(error)) return parseRows(file, FORGIVING);
      throw error;
    })
    .catch((error: unknown) => {
      throw error instanceof CsvError ? refusalFor(error) : error;
    });
}
