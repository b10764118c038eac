import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveContent, type GivenPublishing } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { day, line, optional, paragraphs } from '#platform/input.ts';
import { BLANK, inLanguage, optionalTranslation, type GivenTranslation } from '#platform/text/translation.ts';
import { Photo, type PhotoCategory } from '../entities/photo.ts';
import { readContent } from './read-content.ts';

interface PhotoInput {
  title?: GivenTranslation;
  description?: GivenTranslation;
  category?: PhotoCategory | null;
  eventDate?: string | null;
  publishing?: GivenPublishing | null;
}

function readPhoto(ctx: Context, input: PhotoInput): Promise<Partial<Photo>> {
  return readContent<Photo, PhotoInput>(ctx, input, {
    title: optionalTranslation(line(120)),
    description: optionalTranslation(paragraphs(1000)),
    category: (given) => given ?? null,
    eventDate: optional(day),
  });
}

const auditName = (photo: Photo): string | null => inLanguage(photo.title, 'en') || null;

export async function addPhoto(ctx: Context, upload: FileUpload, input: PhotoInput): Promise<Photo> {
  const details = await readPhoto(ctx, input);
  const { id: imageId, fileName } = await storeUploadedImage(ctx, upload);
  return inTransaction(ctx, async (tx) => {
    const photo = await tx.db.save(Photo, { title: BLANK, description: BLANK, publishAt: tx.now, ...details, imageId });
    await audit(tx, auditName(photo) ?? fileName);
    return photo;
  });
}

export async function updatePhoto(
  ctx: Context,
  id: string,
  input: PhotoInput,
  version?: number | null,
): Promise<Photo> {
  const changes = await readPhoto(ctx, input);
  return inTransaction(ctx, async (tx) => {
    const { after: photo } = await saveContent(tx, Photo, { id, version, changes });
    await audit(tx, auditName(photo));
    return photo;
  });
}

export function deletePhoto(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const photo = found(await tx.db.findOneBy(Photo, { id }));
    await tx.db.delete(Photo, { id });
    await releaseImage(tx, photo.imageId);
    await audit(tx, auditName(photo));
  });
}
