import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import sharp, { type Sharp } from 'sharp';
import { toSvg, type Picture } from './svg.ts';

export async function save(file: string, content: string | Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, content);
  console.log(`${file} ${(Buffer.byteLength(content) / 1000).toFixed(1)} kB`);
}

export function raster(picture: Picture, scale = 1): Sharp {
  const size = `width="${Math.round(picture.width * scale)}" height="${Math.round(picture.height * scale)}"`;
  return sharp(Buffer.from(toSvg(picture, size)));
}

/** Saves at the best quality that stays under the limit. */
export async function saveWebp(file: string, image: Sharp, maxBytes: number): Promise<void> {
  for (let quality = 95; quality >= 35; quality -= 4) {
    const content = await image.clone().removeAlpha().webp({ quality, smartSubsample: true, effort: 6 }).toBuffer();
    if (content.length < maxBytes) return save(file, content);
  }
  throw new Error(`${file} does not fit in ${maxBytes} bytes`);
}
