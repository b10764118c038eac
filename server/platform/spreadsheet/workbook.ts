import { unzipSync, zipSync, type Unzipped } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { UserError } from '../errors.ts';
import { mendDoubleEncoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { partialDateRewriter } from './partial-dates.ts';
import { cleanCell, filledRows, HEADING_DEPTH, LIMITS, type Sheet } from './sheet.ts';

const LARGEST_GRID = (LIMITS.rows + HEADING_DEPTH) * LIMITS.columns;
const isXml = (name: string): boolean => /\.(xml|rels)$/.test(name);

/** Sizes are added up from the archive's index before anything is unpacked, and no part may outgrow its own. */
function unpack(bytes: Buffer): Unzipped {
  let size = 0;
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (isXml(name)) size += originalSize;
      return false;
    },
  });
  const limit = LIMITS.unpackedMegabytes;
  if (size > limit * 1024 * 1024) throw fileErrors.SHEET_UNPACKS_TOO_LARGE('file', { limit });
  return unzipSync(bytes, { filter: ({ name }) => isXml(name) });
}

/** The reader fills in every cell up to the furthest one, so the extent is checked first. */
function checkExtent(sheetXml: string): void {
  let [rows, lastRow, width] = [0, 0, 0];
  for (const [, letters = '', digits] of sheetXml.matchAll(
    /<(?:\w+:)?c\s[^<>]*?\br\s*=\s*["']([A-Z]+)(\d+)["'][^<>]*(?<!\/)>(?!<\/)/g,
  )) {
    width = Math.max(
      width,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
    if (Number(digits) !== lastRow) rows += 1;
    lastRow = Number(digits);
    if (rows > LIMITS.rows + HEADING_DEPTH) throw fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });
  }
  if (width > LIMITS.columns) throw fileErrors.SHEET_TOO_MANY_COLUMNS('file', { limit: LIMITS.columns });
  if (lastRow * width > LARGEST_GRID) throw fileErrors.SHEET_STRAY_CELL('file', { row: lastRow });
}

function prepare(bytes: Buffer): Buffer {
  const parts = unpack(bytes);
  const textOf = (name: string): string => new TextDecoder().decode(parts[name]);
  const rewrite = partialDateRewriter(textOf('xl/styles.xml'), textOf('xl/workbook.xml'));
  for (const name of Object.keys(parts).filter((each) => /worksheets\/[^/]+\.xml$/.test(each))) {
    const xml = textOf(name);
    checkExtent(xml);
    parts[name] = Buffer.from(rewrite(xml));
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

function asText(cell: unknown): string {
  if (typeof cell === 'string') return cleanCell(mendDoubleEncoding(cell));
  if (typeof cell === 'number' || typeof cell === 'boolean') return String(cell);
  if (!(cell instanceof Date)) return '';
  // A number too large for a date, such as a phone in a column formatted as dates, shows like this in Excel too.
  return cell.getUTCFullYear() <= 9999 ? cell.toISOString().slice(0, 10) : '#####';
}

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const sheets = await readXlsxFile(prepare(bytes));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: filledRows(data.map((row) => row.map(asText))) }));
  } catch (error) {
    throw error instanceof UserError ? error : fileErrors.SHEET_UNREADABLE('file');
  }
}
