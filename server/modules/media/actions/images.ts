import { buffer } from 'node:stream/consumers';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { loaderById, type Loader } from '#platform/database/loaders.ts';
import type { FileKind } from '#platform/files/upload.ts';
import { Image } from '../entities/image.ts';
import { renditionsOf, type Renditions } from '../renditions.ts';
import { signedUnlessPublic } from '../signed-urls.ts';
import { decodeUpload, type FileUpload, type NamedFile } from '../upload.ts';
import { keepFile, removalWhenUnused, type Removal } from './stored-files.ts';

export const PICTURE_FILE: FileKind = { megabytes: 30 };

export const loadImage: Loader<Image | null> = loaderById(Image);

export const imageKey = (id: string, width: number): string => `images/${id}/${width}.webp`;

export const imagePath = async (ctx: Context, id: string, width: number): Promise<string> =>
  `/media/${imageKey(id, width)}${await signedUnlessPublic(ctx, id)}`;

/** The picture itself, for a download that must outlast a signed URL. */
export async function imageDataUrl(ctx: Context, id: string | null): Promise<string | null> {
  const image = id && (await loadImage(ctx, id));
  const file = image && (await ctx.storage.open(imageKey(image.id, image.width)));
  return file ? `data:image/webp;base64,${(await buffer(file.stream())).toString('base64')}` : null;
}

export const imageRemoval: Removal = removalWhenUnused('image-remove-if-unused', Image, 'images');

/** Call in the transaction that stops using a picture. */
export const releaseImage: Removal['release'] = imageRemoval.release;

async function keep(ctx: Context, { files, ...facts }: Renditions): Promise<Image> {
  const id = await imageRemoval.newId(ctx);
  await Promise.all(files.map(({ width, bytes }) => keepFile(ctx, imageKey(id, width), bytes)));
  return ctx.db.save(Image, { ...facts, id, widths: files.map(({ width }) => width) });
}

/** Stores one of the program's own pictures in responsive sizes. If nothing refers to it a day later, it is removed. */
export async function storeImage(ctx: Context, file: NamedFile): Promise<Image> {
  return keep(ctx, await renditionsOf(file));
}

/** Resizes them all at once, which is quick for small pictures such as the samples. */
export async function storeImages(ctx: Context, files: NamedFile[]): Promise<Image[]> {
  const images: Image[] = [];
  for (const renditions of await Promise.all(files.map(renditionsOf))) images.push(await keep(ctx, renditions));
  return images;
}

export async function storeUploadedImage(ctx: Context, upload: FileUpload): Promise<Image & { fileName: string }> {
  const renditions = await decodeUpload(ctx, upload, renditionsOf);
  return { ...(await keep(ctx, renditions)), fileName: upload.name };
}

export async function uploadImage(ctx: Context, upload: FileUpload): Promise<Image> {
  const image = await storeUploadedImage(ctx, upload);
  await audit(ctx, image.fileName);
  return image;
}
