import { stringify, type Options } from 'csv-stringify/sync';
import { inThread } from '../thread.ts';
import { guardFormula } from './formula-guard.ts';

export const FILE_FORMATS = ['csv', 'xlsx'] as const;
export type FileFormat = (typeof FILE_FORMATS)[number];

/** A day is YYYY-MM-DD, and becomes a real date in a workbook. */
export type ExportCell = string | number | { day: string } | null;

export interface ExportTable {
  title: string;
  headings: string[];
  rows: ExportCell[][];
}

export interface ExportedFile {
  name: string;
  mediaType: string;
  base64: string;
}

const MEDIA_TYPES: Record<FileFormat, string> = {
  csv: 'text/csv; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** Excel has no dates before 1900, and counts a 29 February in that year. */
const FIRST_EXCEL_DAY = '1900-03-01';
const SMALL_ROWS = 500;

const textOf = (cell: ExportCell | undefined): string => String((typeof cell === 'object' ? cell?.day : cell) ?? '');

const CSV: Options = {
  record_delimiter: 'windows',
  // Excel may be set to split at these too.
  quoted_match: /[;\t\r\n]/,
  cast: { string: guardFormula, object: ({ day }) => String(day) },
};

/** Excel reads UTF-8 only when a byte-order mark says so. */
const csvOf = (rows: ExportCell[][], bom: boolean): Buffer => Buffer.from(stringify(rows, { ...CSV, bom }));

/** For a table too long to hold as rows. The first part begins with the headings. */
export async function* csvInParts(parts: AsyncIterable<ExportCell[][]>): AsyncGenerator<Buffer> {
  yield Buffer.from('\ufeff');
  for await (const rows of parts) yield csvOf(rows, false);
}

async function writeWorkbook({ title, headings, rows }: ExportTable): Promise<Buffer> {
  const { default: writeXlsxFile } = await import('write-excel-file/node');
  const body = rows.map((row) =>
    row.map((cell) => {
      if (cell === null || typeof cell === 'number') return cell;
      // The text format keeps a cell from becoming a formula or a number even when someone edits it.
      if (typeof cell === 'string' || cell.day < FIRST_EXCEL_DAY)
        return { type: String, value: textOf(cell), format: '@' };
      return { type: Date, value: new Date(cell.day), format: 'yyyy-mm-dd' };
    }),
  );
  const columns = headings.map((heading, index) => ({
    width:
      3 +
      Math.min(
        40,
        rows.reduce((widest, row) => Math.max(widest, textOf(row[index]).length), heading.length),
      ),
  }));
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }));
  return writeXlsxFile([header, ...body], { sheet: title, columns, stickyRowsCount: 1 }).toBuffer();
}

/** @public The thread finds it by name. */
export async function encodeTable(table: ExportTable, format: FileFormat): Promise<string> {
  return (format === 'csv' ? csvOf([table.headings, ...table.rows], true) : await writeWorkbook(table)).toString(
    'base64',
  );
}

export async function exportFile(baseName: string, table: ExportTable, format: FileFormat): Promise<ExportedFile> {
  // An export is as large as the church's own records, and is never refused for that.
  const encode =
    table.rows.length <= SMALL_ROWS ? encodeTable : inThread(import.meta.url, encodeTable, { heapMegabytes: 2048 });
  return { name: `${baseName}.${format}`, mediaType: MEDIA_TYPES[format], base64: await encode(table, format) };
}
