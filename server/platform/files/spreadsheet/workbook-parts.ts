import { createInflateRaw } from 'node:zlib';
import { fromBufferPromise, type Entry } from 'yauzl';
import { UserError } from '#platform/errors.ts';
import { fileErrors } from './errors.ts';
import { LIMITS } from './sheet.ts';

const MOST_PARTS = 10_000;
/** Of one tag, text or comment, which the parser holds whole. A cell has at most 32,767 characters. */
export const LONGEST_PIECE = 1024 * 1024;
/** Excel allows 65,490 cell styles. */
export const MOST_STYLES = 100_000;
const CHUNK_BYTES = 120 * 1024;

/** The XML files in a workbook's archive. */
export interface Parts {
  /** In lower case. */
  paths: string[];
  /** Empty for one that is missing. */
  content: (path: string) => AsyncIterable<Buffer>;
}

/** 2 for B7. */
export function columnOf(address: string): number {
  let column = 0;
  for (let at = 0, code; at < 4 && (code = address.charCodeAt(at) - 64) >= 1 && code <= 26; at += 1) {
    column = column * 26 + code;
  }
  return column;
}

function checkUnpacked(size: number): void {
  const limit = LIMITS.unpackedMegabytes;
  if (size > limit * 1024 * 1024) throw fileErrors.SHEET_UNPACKS_TOO_LARGE('file', { limit });
}

/** Sizes are added up from the archive's index before anything is unpacked, and no part may outgrow its own. */
async function openParts(bytes: Buffer): Promise<Parts> {
  const zip = await fromBufferPromise(bytes);
  if (zip.entryCount > MOST_PARTS) throw new RangeError('The archive has too many parts');
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    if (/\.(xml|rels)$/i.test(entry.fileName)) entries.set(entry.fileName.toLowerCase(), entry);
  }
  checkUnpacked([...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0));
  let read = 0;
  async function* content(path: string): AsyncGenerator<Buffer> {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return;
    // Many sheets can name one part.
    checkUnpacked((read += entry.uncompressedSize));
    if (!entry.isCompressed()) return yield* (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer, void>;
    // yauzl's own chunks are so small that passing them on costs more than unpacking them.
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    const chunks = createInflateRaw({ chunkSize: CHUNK_BYTES }).end(
      bytes.subarray(start, start + entry.compressedSize),
    );
    let left = entry.uncompressedSize;
    for await (const chunk of chunks as AsyncIterable<Buffer>) {
      if ((left -= chunk.length) < 0) throw new RangeError('A part is larger than it says');
      yield chunk;
    }
  }
  return { paths: [...entries.keys()], content };
}

export async function withParts<Result>(bytes: Buffer, read: (parts: Parts) => Promise<Result>): Promise<Result> {
  try {
    return await read(await openParts(bytes));
  } catch (error) {
    throw error instanceof UserError ? error : fileErrors.SHEET_UNREADABLE('file');
  }
}
