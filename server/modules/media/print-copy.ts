import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import type { Context } from '#platform/context.ts';
import type { Picture } from '#platform/files/pdf/page.ts';
import { imageKey } from './actions/images.ts';
import type { Image } from './entities/image.ts';

interface Frame {
  /** In pixels. */
  width: number;
  height: number;
  /** `cover` crops to fill the frame, and `inside` keeps the whole picture. */
  fit: 'cover' | 'inside';
  quality: number;
}

/** A JPEG on white, which a PDF takes without decoding it. Undefined when the picture's file is gone. */
export async function printCopy(
  ctx: Context,
  image: Image,
  { quality, ...frame }: Frame,
): Promise<Picture | undefined> {
  const file = await ctx.storage.open(
    imageKey(image.id, image.widths.find((each) => each >= frame.width) ?? image.width),
  );
  if (!file) return undefined;
  const { data, info } = await sharp(await buffer(file.stream()))
    .flatten({ background: 'white' })
    .resize(frame)
    .jpeg({ quality, chromaSubsampling: quality > 90 ? '4:4:4' : '4:2:0' })
    .toBuffer({ resolveWithObject: true });
  return { jpeg: data, width: info.width, height: info.height };
}
