import sharp, { type Metadata } from 'sharp';
import { MEGABYTE } from '#platform/files/upload.ts';
import { mediaErrors } from './errors.ts';
import { barePng, heifFacts, jpegFacts, webpChunks } from './picture-parts.ts';
import type { NamedFile } from './upload.ts';

export const MEGAPIXELS = 110;
const PICTURE_MEMORY_MEGABYTES = 200;

/** For the upload itself, the resized pixels and the encoder, which needs much more for transparency. */
const OTHER_MEGABYTES = { opaque: 50, transparent: 85 };
/** How many rows libvips holds of a picture that it can read from top to bottom. */
const ROWS_HELD = 2100;

interface Header {
  /** What the decoder is given. */
  bytes: Buffer;
  pixels: number;
  /** The bytes that the decoder will hold. The factors below were measured. */
  memory: number;
  hasAlpha?: boolean;
  isHeic?: boolean;
}

const metadataOf = (bytes: Buffer): Promise<Metadata> => sharp(bytes, { limitInputPixels: false }).metadata();

async function jpegHeader(bytes: Buffer): Promise<Header> {
  const { samples, noteBytes } = jpegFacts(bytes);
  const { width, height, isProgressive } = await metadataOf(bytes);
  const pixels = width * height;
  // A plain JPEG shrinks as it is read. A progressive one is held whole, at two bytes a sample.
  return { bytes, pixels, memory: 2 * noteBytes + (isProgressive ? pixels * samples * 2 : 50 * MEGABYTE) };
}

async function pngHeader(whole: Buffer): Promise<Header> {
  const bytes = barePng(whole);
  const { width, height, channels, depth, isProgressive, hasAlpha } = await metadataOf(bytes);
  const rowBytes = width * channels * (depth === 'ushort' ? 2 : 1);
  // Resizing holds a few more rows, which matters when they are very wide.
  const rows = (isProgressive ? height : Math.min(height, ROWS_HELD)) + 64;
  return { bytes, hasAlpha, pixels: width * height, memory: rowBytes * rows };
}

async function webpHeader(bytes: Buffer): Promise<Header> {
  const chunks = webpChunks(bytes);
  const { width, height, hasAlpha } = await metadataOf(bytes);
  const pixels = width * height;
  // A lossy one shrinks as it is read. Of an animation, the first frame is drawn on a canvas.
  const bytesPerPixel = (chunks.has('VP8L') || chunks.has('ALPH') ? 5 : 0) + (chunks.has('ANMF') ? 4 : 0);
  return { bytes, hasAlpha, pixels, memory: 50 * MEGABYTE + pixels * bytesPerPixel };
}

async function heifHeader(bytes: Buffer): Promise<Header> {
  const { pixels, isTiled, isHevc } = heifFacts(bytes);
  if (isHevc) return { bytes, pixels, isHeic: true, memory: 2 * bytes.length + (isTiled ? 70 * MEGABYTE : pixels * 9) };
  const { width, height, depth, hasAlpha } = await metadataOf(bytes);
  const largest = Math.max(pixels, width * height);
  return { bytes, hasAlpha, pixels: largest, memory: largest * (depth === 'uchar' ? 17 : 24) };
}

/** By how the file begins, in hexadecimal. */
const PARSERS: [RegExp, (bytes: Buffer) => Promise<Header>][] = [
  [/^ffd8ff/, jpegHeader],
  [/^89504e470d0a1a0a/, pngHeader],
  [/^52494646.{8}57454250/, webpHeader],
  [/^.{8}66747970/, heifHeader],
];

export const tooHeavy = (name: string): Error =>
  mediaErrors.PICTURE_TOO_HEAVY('file', { name, megabytes: PICTURE_MEMORY_MEGABYTES });

/** Refuses, without decoding it, what is no picture or would take too much memory. */
export async function checkPicture({ name, bytes }: NamedFile): Promise<Pick<Header, 'bytes' | 'isHeic'>> {
  const [, read] = PARSERS.find(([start]) => start.test(bytes.toString('hex', 0, 12))) ?? [];
  if (!read) throw mediaErrors.NOT_A_PICTURE('file', { name });
  const header = await read(bytes);
  if (header.pixels > MEGAPIXELS * 1e6) throw mediaErrors.TOO_MANY_PIXELS('file', { name, megapixels: MEGAPIXELS });
  const megabytes =
    (bytes.length + header.memory) / MEGABYTE + OTHER_MEGABYTES[header.hasAlpha ? 'transparent' : 'opaque'];
  if (!(megabytes <= PICTURE_MEMORY_MEGABYTES)) throw tooHeavy(name);
  return header;
}
