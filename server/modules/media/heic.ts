import { inThread } from '#platform/files/thread.ts';
import { openHeic, spend, type Allowance, type HeicFile } from './libheif.ts';

const LONGEST_CANVAS = 4096;
/** Of a request's 200 MB, the rest goes to the thread and the decoder's code. */
const MOST_MEMORY = 140 * 1024 * 1024;

export interface Pixels {
  width: number;
  height: number;
  channels: 3 | 4;
  data: Uint8ClampedArray;
}

interface Bounds {
  /** The picture is shrunk to about this, or to under twice this. */
  side: number;
  pixels: number;
}

/** Averages each square of `step` by `step` pixels, a tile at a time, so that the whole picture is never held. */
function shrink(file: HeicFile, step: number, allowance: Allowance): Pixels {
  const { channels, tileWidth, tileHeight } = file;
  const [width, height] = [Math.floor(file.width / step), Math.floor(file.height / step)];
  const lineBytes = width * channels;
  // A square can lie across tiles, so the sums of a row of tiles are kept, and one line more.
  const lines = file.columns === 1 ? 1 : Math.min(height, Math.ceil(tileHeight / step) + 1);
  const Sums = step <= 16 ? Uint16Array : Uint32Array;
  spend(allowance, lineBytes * (height + lines * Sums.BYTES_PER_ELEMENT));
  const [data, sums] = [new Uint8ClampedArray(height * lineBytes), new Sums(lines * lineBytes)];
  for (let row = 0; row < file.rows; row += 1) {
    for (let column = 0; column < file.columns; column += 1) {
      const [left, top] = [column * tileWidth - file.left, row * tileHeight - file.top];
      const [right, bottom] = [Math.min(left + tileWidth, width * step), Math.min(top + tileHeight, height * step)];
      const { pixels, stride } = file.decodeTile(column, row);
      for (let y = Math.max(0, top); y < bottom; y += 1) {
        const line = Math.floor(y / step);
        const start = (line * lineBytes) % sums.length;
        for (let x = Math.max(0, left); x < right; x += 1) {
          const from = (y - top) * stride + (x - left) * channels;
          const to = start + Math.floor(x / step) * channels;
          for (let at = 0; at < channels; at += 1) sums[to + at] = (sums[to + at] ?? 0) + (pixels[from + at] ?? 0);
        }
        if (column < file.columns - 1 || (y + 1) % step !== 0) continue;
        for (let at = 0; at < lineBytes; at += 1) data[line * lineBytes + at] = (sums[start + at] ?? 0) / step ** 2;
        sums.fill(0, start, start + lineBytes);
      }
    }
  }
  return { width, height, channels, data };
}

/** @public The thread finds it by name. */
export function readHeic(bytes: Uint8Array, bounds: Bounds): Pixels | 'too heavy' {
  // The file is held twice before the decoder has it.
  const allowance = { bytes: MOST_MEMORY - 2 * bytes.length, isSpent: false };
  try {
    const file = openHeic(bytes, allowance);
    // Tiles may reach past the picture's edges, but not by much.
    if (file.tileWidth * file.tileHeight * file.columns * file.rows > 1.2 * bounds.pixels) return 'too heavy';
    const longest = Math.max(file.width, file.height);
    const step = Math.max(Math.floor(longest / bounds.side), Math.ceil(longest / LONGEST_CANVAS));
    return shrink(file, step, allowance);
  } catch (error) {
    if (allowance.isSpent) return 'too heavy';
    throw error;
  }
}

/** sharp cannot decode HEIC, and this decoder blocks for seconds. */
export const decodeHeic: (bytes: Uint8Array, bounds: Bounds) => Promise<Pixels | 'too heavy'> = inThread(
  import.meta.url,
  readHeic,
);
