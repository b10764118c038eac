// A decoder keeps, and may inflate, all metadata in a picture: 1 MB of it in a PNG took 3 GB. So a file's structure is
// checked here before any decoder sees it.
import { inflateSync } from 'node:zlib';

const MOST_PARTS = 5000;
/** Encoders write about ten, and each is a pass over the whole picture. */
const MOST_JPEG_SCANS = 100;
const LONGEST_EXIF = 64 * 1024;
const LONGEST_PROFILE = 2 * 1024 * 1024;
const PNG_SIGNATURE_BYTES = 8;
const PNG_NEEDS = ['IHDR', 'PLTE', 'tRNS', 'sBIT', 'gAMA', 'cHRM', 'sRGB', 'cICP', 'iCCP', 'eXIf'];

function refuseIf(isOdd: boolean): void {
  if (isOdd) throw new RangeError('No camera or editor writes such a picture');
}

function isOrdinary(type: string, data: Buffer): boolean {
  if (type !== 'iCCP') return data.length <= LONGEST_EXIF;
  try {
    return inflateSync(data.subarray(data.indexOf(0) + 2), { maxOutputLength: LONGEST_PROFILE }).length > 0;
  } catch {
    return false;
  }
}

/** Drops the chunks before the pixel data that are not needed to draw it. Works in place. */
export function barePng(bytes: Buffer): Buffer {
  const needs = new Set(PNG_NEEDS);
  const kept = [bytes.subarray(0, PNG_SIGNATURE_BYTES)];
  for (let [at, count] = [PNG_SIGNATURE_BYTES, 0]; ; count += 1) {
    refuseIf(count > MOST_PARTS);
    const [end, type] = [at + 12 + bytes.readUInt32BE(at), bytes.toString('latin1', at + 4, at + 8)];
    if (type === 'IDAT') {
      const head = Buffer.concat(kept);
      head.copy(bytes, at - head.length);
      return bytes.subarray(at - head.length);
    }
    if (needs.delete(type) && isOrdinary(type, bytes.subarray(at + 8, end - 4))) kept.push(bytes.subarray(at, end));
    at = end;
  }
}

/** Colour is often stored at a half or a quarter of the size. */
function samplesPerPixel(frame: Buffer): number {
  const factors = Array.from({ length: frame.readUInt8(5) }, (_, index) => frame.readUInt8(7 + index * 3));
  const [across, down] = [factors.map((each) => each >> 4), factors.map((each) => each & 15)];
  return factors.reduce((sum, each) => sum + (each >> 4) * (each & 15), 0) / Math.max(...across) / Math.max(...down);
}

/** Reads a JPEG's segments. `noteBytes` is the size of its metadata. */
export function jpegFacts(bytes: Buffer): { samples: number; noteBytes: number } {
  let [samples, noteBytes, segments, scans] = [0, 0, 0, 0];
  for (let at = 0; at + 4 <= bytes.length; at += 1) {
    if (bytes[at] !== 0xff) continue;
    const marker = bytes[at + 1] ?? 0;
    if (marker === 0xd9) break;
    // These have no length: padding, an escaped 0xFF, a restart, and the start of the file.
    if (marker <= 1 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd8)) continue;
    const length = bytes.readUInt16BE(at + 2);
    const isFrame = marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame) samples ||= samplesPerPixel(bytes.subarray(at + 4));
    if (marker === 0xda) scans += 1;
    refuseIf((segments += 1) > MOST_PARTS || scans > MOST_JPEG_SCANS);
    noteBytes += length;
    at += length + 1;
  }
  return { samples, noteBytes };
}

/** The kinds of chunk in a WebP, those inside an animation's frames among them. */
export function webpChunks(bytes: Buffer): Set<string> {
  const types = new Set<string>();
  const end = Math.min(bytes.length, 8 + bytes.readUInt32LE(4));
  for (let [at, count] = [12, 0]; at + 8 <= end; count += 1) {
    const [type, length] = [bytes.toString('latin1', at, at + 4), bytes.readUInt32LE(at + 4)];
    refuseIf(count > MOST_PARTS || (type === 'EXIF' && length > LONGEST_EXIF));
    refuseIf((type === 'ICCP' || type === 'XMP ') && length > LONGEST_PROFILE);
    types.add(type);
    at += 8 + (type === 'ANMF' ? 16 : length + (length % 2));
  }
  return types;
}

/**
 * For a HEIC or AVIF: the pixel count of its largest image, and whether it is tiled, as phones do. It also hides the
 * metadata.
 */
export function heifFacts(bytes: Buffer): { pixels: number; isTiled: boolean; isHevc: boolean } {
  let at = 0;
  for (let count = 0; bytes.toString('latin1', at + 4, at + 8) !== 'meta'; count += 1) {
    refuseIf(count > MOST_PARTS);
    at += bytes.readUInt32BE(at) === 1 ? Number(bytes.readBigUInt64BE(at + 8)) : bytes.readUInt32BE(at);
  }
  refuseIf(bytes.readUInt32BE(at) > LONGEST_PROFILE || bytes.readUInt32BE(at) < 8);
  const index = bytes.subarray(at, at + bytes.readUInt32BE(at));
  const text = index.toString('latin1');
  // The orientation is in the index, so the metadata is not needed. Renaming it keeps decoders from reading it.
  for (const { 0: entry, index: place } of text.matchAll(/infe.{8,10}(?=Exif|mime)/gs))
    index.write('skip', place + entry.length);
  let pixels = 0;
  for (const { index: place } of text.matchAll(/ispe\0{4}/g)) {
    pixels = Math.max(pixels, index.readUInt32BE(place + 8) * index.readUInt32BE(place + 12));
  }
  return { pixels, isTiled: text.includes('grid'), isHevc: text.includes('hvcC') };
}
