import { inThread } from '../thread.ts';
import type { Watcher } from '../upload.ts';
import type { Encoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { recogniser, type Vocabulary } from './headings.ts';
import { LIMITS, type Sheet } from './sheet.ts';
import { skimText } from './skim-text.ts';
import { skimWorkbook } from './skim-workbook.ts';
import { unpackSheets } from './stored-sheets.ts';
import { withParts } from './workbook-parts.ts';

/** Starting a thread costs more than reading a text file of this size. */
const SMALL_BYTES = 8 * 1024;

/** The content, never the file's name, tells a workbook from separated text. */
export function isWorkbook(bytes: Buffer): boolean {
  const start = bytes.toString('hex', 0, 4);
  if (start === 'd0cf11e0') throw fileErrors.SHEET_OLD_OR_LOCKED('file');
  return start === '504b0304';
}

/**
 * Text is checked against the limits as it arrives. A workbook must be complete first, since its index is at its end.
 */
export function watchSpreadsheet(vocabulary: Vocabulary<string>): Watcher {
  let skim: Watcher | undefined;
  return (piece, isLast) => {
    skim ??= isWorkbook(piece) ? () => undefined : skimText(piece, recogniser(vocabulary));
    skim(piece, isLast);
  };
}

export async function packFile(
  content: Uint8Array,
  vocabulary: Vocabulary<string>,
  encoding?: Encoding,
): Promise<Uint8Array> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const packer = isWorkbook(bytes)
    ? await withParts(bytes, (await import('./workbook.ts')).readWorkbook)
    : await (await import('./delimited.ts')).readDelimited(bytes, recogniser(vocabulary), encoding);
  return packer.finish();
}

/** It streams, so a larger heap would only fill with garbage. */
const packInThread = inThread(import.meta.url, packFile, { heapMegabytes: 48 });

export function checkFileSize(size: number): void {
  if (size > LIMITS.megabytes * 1024 * 1024) throw fileErrors.SHEET_FILE_TOO_LARGE('file', { limit: LIMITS.megabytes });
}

export async function readPacked(bytes: Buffer, vocabulary: Vocabulary<string>, encoding?: Encoding): Promise<Buffer> {
  if (isWorkbook(bytes)) await withParts(bytes, skimWorkbook);
  const pack = bytes.length <= SMALL_BYTES && !isWorkbook(bytes) ? packFile : packInThread;
  return Buffer.from(await pack(bytes, vocabulary, encoding));
}

/** The sheets that hold something. */
export async function readSheets(bytes: Buffer, vocabulary: Vocabulary<string>, encoding?: Encoding): Promise<Sheet[]> {
  checkFileSize(bytes.length);
  watchSpreadsheet(vocabulary)(bytes, true);
  return unpackSheets(await readPacked(bytes, vocabulary, encoding));
}
