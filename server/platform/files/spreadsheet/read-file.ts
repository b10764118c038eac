import { inThread } from '../thread.ts';
import { readDelimited } from './delimited.ts';
import { fileErrors } from './errors.ts';
import { recogniser, type Vocabulary } from './headings.ts';
import { LIMITS, type Sheet } from './sheet.ts';
import { unpackSheets } from './stored-sheets.ts';

/** Starting a thread costs more than reading a text file of this size. */
const SMALL_BYTES = 8 * 1024;

const isZip = (bytes: Buffer): boolean => bytes.subarray(0, 4).toString('hex') === '504b0304';

/** The content, never the file's name, tells a workbook from separated text. */
export async function packFile(content: Uint8Array, vocabulary: Vocabulary<string>): Promise<Uint8Array> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  if (bytes.subarray(0, 4).toString('hex') === 'd0cf11e0') throw fileErrors.SHEET_OLD_OR_LOCKED('file');
  const packer = isZip(bytes)
    ? await (await import('./workbook.ts')).readWorkbook(bytes)
    : await readDelimited(bytes, recogniser(vocabulary));
  return packer.finish();
}

/** It streams, so a larger heap would only fill with garbage. */
const packInThread = inThread(import.meta.url, packFile, { heapMegabytes: 48 });

export function checkFileSize(size: number): void {
  if (size > LIMITS.megabytes * 1024 * 1024) throw fileErrors.SHEET_FILE_TOO_LARGE('file', { limit: LIMITS.megabytes });
}

export async function readPacked(bytes: Buffer, vocabulary: Vocabulary<string>): Promise<Buffer> {
  checkFileSize(bytes.length);
  const pack = bytes.length <= SMALL_BYTES && !isZip(bytes) ? packFile : packInThread;
  return Buffer.from(await pack(bytes, vocabulary));
}

/** The sheets that hold something. */
export async function readSheets(bytes: Buffer, vocabulary: Vocabulary<string>): Promise<Sheet[]> {
  return unpackSheets(await readPacked(bytes, vocabulary));
}
