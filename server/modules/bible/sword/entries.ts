import { inflateSync } from 'node:zlib';
import { systemErrorCode } from '#platform/plain-error.ts';
import { bibleErrors } from '../errors.ts';
import type { ModuleSettings } from './settings.ts';

/** The WEB, with its other books and a Strong's number on each word, unpacks to 23 MB in its larger testament. */
export const UNPACKED_MEGABYTES = 50;
/** A block is a book at most, and an entry a verse or a glossary. */
const LARGEST_BLOCK = 16 * 1024 * 1024;
const LONGEST_ENTRY = 512 * 1024;
const MOST_ENTRIES = 100_000;
const BLOCK_RECORD_BYTES = 12;

export interface Testament {
  /** .bzs: where each zlib block lies in the data. */
  blocks: Buffer;
  /** .bzv: each entry's block, offset and length. */
  index: Buffer;
  /** .bzz */
  data: Buffer;
}

export const tooLarge = (): Error => bibleErrors.BIBLE_MODULE_TOO_LARGE(undefined, { megabytes: UNPACKED_MEGABYTES });

/** By what a testament's list of blocks says that they unpack to. */
export function checkDeclaredSizes(blocks: Buffer): void {
  let total = 0;
  for (let at = 0; at + BLOCK_RECORD_BYTES <= blocks.length; at += BLOCK_RECORD_BYTES) {
    const size = blocks.readUInt32LE(at + 8);
    if (size > LARGEST_BLOCK || (total += size) > UNPACKED_MEGABYTES * 1024 * 1024) throw tooLarge();
  }
}

function inflated({ blocks, data }: Testament, number: number, maxOutputLength: number): Buffer {
  try {
    const start = blocks.readUInt32LE(number * BLOCK_RECORD_BYTES);
    const size = blocks.readUInt32LE(number * BLOCK_RECORD_BYTES + 4);
    return inflateSync(data.subarray(start, start + size), { maxOutputLength });
  } catch (error) {
    throw systemErrorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : bibleErrors.BIBLE_MODULE_DAMAGED();
  }
}

/** Each entry's OSIS, in order. The sizes that the files claim are never trusted. */
export function* entriesOf(testament: Testament, { encoding, lengthBytes }: ModuleSettings): Generator<string> {
  const { index } = testament;
  const recordBytes = 8 + lengthBytes;
  if (index.length % recordBytes !== 0) throw bibleErrors.BIBLE_MODULE_DAMAGED();
  if (index.length / recordBytes > MOST_ENTRIES) throw tooLarge();
  let held: { number: number; block: Buffer } | undefined;
  const seen = new Set<string>();
  let [unpacked, handedOut] = [0, 0];
  const limit = UNPACKED_MEGABYTES * 1024 * 1024;
  for (let at = 0; at < index.length; at += recordBytes) {
    const [number, start] = [index.readUInt32LE(at), index.readUInt32LE(at + 4)];
    const length = index.readUIntLE(at + 8, lengthBytes);
    // Verses that a translation joins all point at one text.
    if (length === 0 || seen.has(`${number} ${start}`)) {
      yield '';
      continue;
    }
    seen.add(`${number} ${start}`);
    if (held?.number !== number) {
      held = { number, block: inflated(testament, number, LARGEST_BLOCK) };
      if ((unpacked += held.block.length) > limit) throw tooLarge();
    }
    const { block } = held;
    if (start + length > block.length || length > LONGEST_ENTRY) throw bibleErrors.BIBLE_MODULE_DAMAGED();
    if ((handedOut += length) > limit) throw tooLarge();
    yield block.toString(encoding, start, start + length);
  }
}
