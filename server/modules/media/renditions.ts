import sharp, { type Sharp } from 'sharp';
import { UserError } from '#platform/errors.ts';
import { mediaErrors } from './errors.ts';
import { decodeHeic } from './heic.ts';
import { checkPicture, MEGAPIXELS, tooHeavy } from './picture-header.ts';
import type { NamedFile } from './upload.ts';

const WIDTHS = [240, 480, 960, 1600];
const LONGEST_SIDE = 2400;
/** Encoding transparency takes 35 bytes a pixel. */
const LONGEST_TRANSPARENT_SIDE = 1600;
const DECODING_SECONDS = 60;

sharp.cache(false);
// Each of libvips's threads holds rows of its own, and the estimates of memory are for one.
sharp.concurrency(1);

export interface Renditions {
  width: number;
  height: number;
  color: string;
  files: { width: number; bytes: Buffer }[];
}

async function openUpright(file: NamedFile): Promise<Sharp> {
  const { bytes, isHeic } = await checkPicture(file);
  // Phones write harmless oddities that the default level would refuse.
  if (!isHeic) return sharp(bytes, { failOn: 'error' }).autoOrient();
  const decoded = await decodeHeic(bytes, { side: LONGEST_SIDE, pixels: MEGAPIXELS * 1e6 });
  if (decoded === 'too heavy') throw tooHeavy(file.name);
  const { data, ...raw } = decoded;
  return sharp(data, { raw });
}

/** Passing through raw pixels leaves all metadata behind, the location with it. */
async function fitted(
  picture: Sharp,
  side: number,
): Promise<{ pixels: () => Sharp; width: number; height: number; isOpaque: boolean }> {
  const { data, info } = await picture
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .timeout({ seconds: DECODING_SECONDS })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  let isOpaque = true;
  for (let at = 3; channels === 4 && isOpaque && at < data.length; at += 4) isOpaque = data[at] === 255;
  return { pixels: () => sharp(data, { raw: { width, height, channels } }), width, height, isOpaque };
}

async function render(file: NamedFile): Promise<Renditions> {
  const large = await fitted(await openUpright(file), LONGEST_SIDE);
  const { pixels, width, height, isOpaque } = large.isOpaque
    ? large
    : await fitted(large.pixels(), LONGEST_TRANSPARENT_SIDE);
  const files: Renditions['files'] = [];
  const average = await pixels().flatten({ background: 'white' }).resize(1, 1).raw().toBuffer();
  // One after another, which leaves the rest of libuv's threads to the site.
  for (const each of [...WIDTHS.filter((smaller) => smaller < width), width]) {
    const encoder = pixels()
      .resize(each)
      .webp({ quality: 80, effort: isOpaque ? 2 : 0 });
    files.push({ width: each, bytes: await encoder.toBuffer() });
  }
  return { width, height, color: `#${average.toString('hex', 0, 3)}`, files };
}

export function renditionsOf(file: NamedFile): Promise<Renditions> {
  return render(file).catch((error: unknown) => {
    throw error instanceof UserError ? error : mediaErrors.NOT_A_PICTURE('file', { name: file.name });
  });
}
