import { storeUploadedImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import type { FileUpload } from '#platform/files/upload.ts';
import { day, line, optional, paragraphs } from '#platform/input.ts';
import { inLanguage, optionalTranslation } from '#platform/text/translation.ts';
import { Photo, type PhotoCategory } from '../entities/photo.ts';
import { contentActions } from './content-actions.ts';
import { IMAGE } from './uploads.ts';

export const photoActions = contentActions(Photo, {
  validators: () => ({
    title: optionalTranslation(line(120)),
    description: optionalTranslation(paragraphs(1000)),
    category: (given?: PhotoCategory | null) => given ?? null,
    eventDate: optional(day),
  }),
  files: { imageId: IMAGE },
});

export async function addPhoto(
  ctx: Context,
  upload: FileUpload,
  input: Parameters<typeof photoActions.read>[1],
): Promise<Photo> {
  const details = await photoActions.read(ctx, input);
  const { id: imageId, fileName } = await storeUploadedImage(ctx, upload);
  return inTransaction(ctx, async (tx) => {
    const photo = await photoActions.insert(tx, { ...details, imageId });
    await audit(tx, inLanguage(photo.title, 'en') ? photo.title : fileName);
    return photo;
  });
}
