import { createRequire } from 'node:module';
import type { MainModule } from 'libheif-js/libheif-wasm/libheif.js';

const PAGE_BYTES = 64 * 1024;

// From libheif's C header.
const RGB = 1;
const INTERLEAVED = { plane: 10, rgb: 10, rgba: 11 };
const TILING_BYTES = 128;

interface Tiling {
  columns: number;
  rows: number;
  tileWidth: number;
  tileHeight: number;
  /** Of the upright picture, which starts `left` and `top` pixels into the first tile. */
  width: number;
  height: number;
  top: number;
  left: number;
}

export interface HeicFile extends Tiling {
  channels: 3 | 4;
  /** The pixels last until the next call. */
  decodeTile: (column: number, row: number) => { pixels: Uint8Array; stride: number };
}

/** What is left of the memory that one picture may take. */
export interface Allowance {
  bytes: number;
  isSpent: boolean;
}

export function spend(allowance: Allowance, bytes: number): void {
  if (bytes > allowance.bytes) {
    allowance.isSpent = true;
    throw new RangeError('The decoder has all the memory that it may have');
  }
  allowance.bytes -= bytes;
}

/**
 * A file can need more memory than its header implies, so the decoder's memory is capped. This affects the whole
 * thread.
 */
function capMemory(allowance: Allowance): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, 'grow');
  prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    spend(allowance, pages * PAGE_BYTES);
    return grow.call(this, pages);
  };
}

/** Through libheif's C functions, because its JavaScript ones decode only whole pictures. For a thread of its own. */
export function openHeic(bytes: Uint8Array, allowance: Allowance): HeicFile {
  capMemory(allowance);
  const heif = createRequire(import.meta.url)('libheif-js/wasm-bundle') as MainModule;
  const [error, answer, file] = [heif._malloc(12), heif._malloc(TILING_BYTES), heif._malloc(bytes.length)];
  const word = (address: number): number => (heif.HEAPU32 as Uint32Array)[address / 4] ?? 0;
  function answered(): number {
    if (word(error) !== 0) throw new Error(`libheif failed with code ${word(error)}.${word(error + 4)}`);
    return word(answer);
  }

  (heif.HEAPU8 as Uint8Array).set(bytes, file);
  const context = heif._heif_context_alloc();
  heif._heif_context_read_from_memory_without_copy(error, context, file, bytes.length, 0);
  answered();
  heif._heif_context_get_primary_image_handle(error, context, answer);
  const handle = answered();
  const [width, height] = [heif._heif_image_handle_get_width(handle), heif._heif_image_handle_get_height(handle)];
  function tilingOf(view: 'stored' | 'upright'): Tiling {
    heif._heif_image_handle_get_image_tiling(error, handle, Number(view === 'upright'), answer);
    answered();
    const field = (place: number): number => word(answer + 4 * place);
    const [columns, rows, tileWidth, tileHeight] = [field(1), field(2), field(3), field(4)];
    // libheif knows which edges a turn has moved the padding to, but reports the part of the tile that is not padding.
    const [top, left] = [field(7) && rows * tileHeight - height, field(8) && columns * tileWidth - width];
    return { columns, rows, tileWidth, tileHeight, top, left, width: field(5), height: field(6) };
  }
  const stored = tilingOf('stored');
  const isCropped = stored.width * stored.height !== width * height;
  const isWhole = isCropped || stored.columns * stored.rows === 1;
  const tiling = isWhole
    ? { columns: 1, rows: 1, tileWidth: width, tileHeight: height, top: 0, left: 0, width, height }
    : tilingOf('upright');
  const channels = heif._heif_image_handle_has_alpha_channel(handle) ? 4 : 3;
  const chroma = channels === 4 ? INTERLEAVED.rgba : INTERLEAVED.rgb;

  let image = 0;
  function decodeTile(column: number, row: number): ReturnType<HeicFile['decodeTile']> {
    if (image) heif._heif_image_release(image);
    if (isWhole) heif._heif_decode_image(error, handle, answer, RGB, chroma, 0);
    else heif._heif_image_handle_decode_image_tile(error, handle, answer, RGB, chroma, 0, column, row);
    image = answered();
    const start = heif._heif_image_get_plane_readonly2(image, INTERLEAVED.plane, answer);
    return { pixels: (heif.HEAPU8 as Uint8Array).subarray(start), stride: word(answer) };
  }
  return { ...tiling, channels, decodeTile };
}
