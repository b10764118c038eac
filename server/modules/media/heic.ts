import { inThread } from '../../platform/files/thread.ts';
import { openHeic, type HeicFile } from './libheif.ts';

const LONGEST_CANVAS = 4096;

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
function shrink(file: HeicFile, step: number): Pixels {
  const { channels, tileWidth, tileHeight } = file;
  const [width, height] = [Math.floor(file.width / step), Math.floor(file.height / step)];
  const data = new Uint8ClampedArray(width * height * channels);
  // A square can lie across tiles, so the sums of a row of tiles are kept, and one line more.
  const lines = Math.min(height, Math.ceil(tileHeight / step) + 1);
  const isOneColumn = file.columns === 1;
  const sums = new Uint32Array((isOneColumn ? 1 : lines) * width * channels);
  const lineBytes = width * channels;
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
  let isSpent = false;
  try {
    const file = openHeic(bytes, () => (isSpent = true));
    const tilePixels = file.tileWidth * file.tileHeight;
    // Tiles may reach past the picture's edges, and a few large ones would need sums for most of it.
    const isOdd =
      tilePixels * file.columns * file.rows > 1.2 * bounds.pixels || (file.columns > 1 && file.tileHeight > 2048);
    if (isOdd) return 'too heavy';
    const longest = Math.max(file.width, file.height);
    return shrink(file, Math.max(Math.floor(longest / bounds.side), Math.ceil(longest / LONGEST_CANVAS)));
  } catch (error) {
    if (isSpent) return 'too heavy';
    throw error;
  }
}

/** sharp cannot decode HEIC, and this decoder blocks for seconds. */
export const decodeHeic: (bytes: Uint8Array, bounds: Bounds) => Promise<Pixels | 'too heavy'> = inThread(
  import.meta.url,
  readHeic,
);
