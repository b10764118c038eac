import { readDelimited } from './delimited.ts';
import { fileErrors } from './errors.ts';
import { recogniser, type Vocabulary } from './headings.ts';
import { LIMITS, type Sheet } from './sheet.ts';
import { inThread } from './thread.ts';

/** Starting a thread costs more than reading a text file of this size. */
const SMALL_BYTES = 64 * 1024;

const isZip = (bytes: Buffer): boolean => bytes.subarray(0, 4).toString('hex') === '504b0304';

export async function parseSheets(content: Uint8Array, vocabulary: Vocabulary<string>): Promise<Sheet[]> {
  const bytes = Buffer.from(content);
  if (bytes.subarray(0, 4).toString('hex') === 'd0cf11e0') throw fileErrors.SHEET_OLD_OR_LOCKED('file');
  const sheets = isZip(bytes)
    ? await (await import('./workbook.ts')).readWorkbook(bytes)
    : [readDelimited(bytes, recogniser(vocabulary))];
  const filled = sheets.filter(({ rows }) => rows.some(({ cells }) => /[\p{L}\d]/u.test(cells.join())));
  if (filled.length === 0) throw fileErrors.SHEET_EMPTY('file');
  return filled;
}

export function checkFileSize(size: number): void {
  if (size > LIMITS.megabytes * 1024 * 1024) throw fileErrors.SHEET_FILE_TOO_LARGE('file', { limit: LIMITS.megabytes });
}

/** The sheets that hold something. The content, never the file's name, tells a workbook from separated text. */
export async function readSheets(bytes: Buffer, vocabulary: Vocabulary<string>): Promise<Sheet[]> {
  checkFileSize(bytes.length);
  if (bytes.length <= SMALL_BYTES && !isZip(bytes)) return parseSheets(bytes, vocabulary);
  return inThread(import.meta.url, parseSheets, bytes, vocabulary);
}
