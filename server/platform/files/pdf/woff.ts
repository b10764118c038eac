import { inflateSync } from 'node:zlib';

const HEADER = { woff: 44, sfnt: 12 };
const ENTRY = { woff: 20, sfnt: 16 };

/** Unpacks a WOFF font once. Given the packed file, fontkit inflates the whole outline table again for every glyph. */
export function unpackWoff(woff: Buffer): Buffer {
  const count = woff.readUInt16BE(12);
  const directory = Buffer.alloc(HEADER.sfnt + count * ENTRY.sfnt);
  woff.copy(directory, 0, 4, 8);
  directory.writeUInt16BE(count, 4);
  const parts: Buffer[] = [directory];
  let offset = directory.length;
  for (let index = 0; index < count; index += 1) {
    const [from, to] = [HEADER.woff + index * ENTRY.woff, HEADER.sfnt + index * ENTRY.sfnt];
    const [start = 0, packedSize = 0, size = 0] = [4, 8, 12].map((at) => woff.readUInt32BE(from + at));
    const packed = woff.subarray(start, start + packedSize);
    const padding = Buffer.alloc((4 - (size % 4)) % 4);
    woff.copy(directory, to, from, from + 4);
    directory.writeUInt32BE(offset, to + 8);
    directory.writeUInt32BE(size, to + 12);
    parts.push(packedSize < size ? inflateSync(packed) : packed, padding);
    offset += size + padding.length;
  }
  return Buffer.concat(parts);
}
