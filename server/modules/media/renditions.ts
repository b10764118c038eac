import sharp, { type Sharp } from 'sharp';
import { UserError } from '../../platform/errors.ts';
import { mediaErrors } from './errors.ts';
import { decodeHeic } from './heic.ts';
import type { NamedFile } from './upload.ts';

const WIDTHS = [240, 480, 960, 1600];
const LONGEST_SIDE = 2400;
const MEGAPIXELS = 110;
const FORMATS = ['jpeg', 'png', 'webp', 'heif'];

sharp.cache(false);

export interface Renditions {
  width: number;
  height: number;
  color: string;
  files: { width: number; bytes: Buffer }[];
}

async function openUpright({ name, bytes }: NamedFile): Promise<Sharp> {
  const { format, compression, width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (!FORMATS.includes(format)) throw mediaErrors.NOT_A_PICTURE('file', { name });
  if (width * height > MEGAPIXELS * 1e6) throw mediaErrors.TOO_MANY_PIXELS('file', { name, megapixels: MEGAPIXELS });
  // Phones write harmless oddities that the default level would refuse.
  if (compression !== 'hevc') return sharp(bytes, { failOn: 'error' }).autoOrient();
  const { data, ...size } = await decodeHeic(bytes);
  return sharp(data, { raw: { ...size, channels: 4 } });
}

async function render(file: NamedFile): Promise<Renditions> {
  // Passing through raw pixels leaves all metadata behind, the location with it.
  const { data, info } = await (
    await openUpright(file)
  )
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const pixels = (): Sharp => sharp(data, { raw: { width, height, channels } });
  const average = await pixels().flatten({ background: 'white' }).resize(1, 1).raw().toBuffer();
  const files = [...WIDTHS.filter((each) => each < width), width].map(async (each) => ({
    width: each,
    bytes: await pixels().resize(each).webp({ quality: 80, effort: 2 }).toBuffer(),
  }));
  return { width, height, color: `#${average.toString('hex', 0, 3)}`, files: await Promise.all(files) };
}

export function renditionsOf(file: NamedFile): Promise<Renditions> {
  return render(file).catch((error: unknown) => {
    throw error instanceof UserError ? error : mediaErrors.NOT_A_PICTURE('file', { name: file.name });
  });
}
