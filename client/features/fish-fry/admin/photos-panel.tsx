import { ImagePlus, Images, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import {
  useFishFryPhotoAddMutation,
  useFishFryPhotoRemoveMutation,
  type WholeFishFryFragment,
} from '#generated/admin-fish-fry.ts';
import { UploadStatus } from '#shared/admin/upload-status.tsx';
import { PICTURE_MEGABYTES, useUpload } from '#shared/admin/use-upload.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { ConfirmButton } from '#shared/ui/confirm.tsx';
import { FileButton, PICTURE_TYPES } from '#shared/ui/file-button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useFishFryAdminTexts } from './texts.ts';

export function PhotosPanel({ fry }: { fry: WholeFishFryFragment }): ReactNode {
  const t = useFishFryAdminTexts();
  const common = useCommonTexts();
  const act = useAction();
  const upload = useUpload();
  const [, add] = useFishFryPhotoAddMutation();
  const [, remove] = useFishFryPhotoRemoveMutation();
  const [refused, setRefused] = useState<string[]>([]);

  async function addAll(files: File[]): Promise<void> {
    setRefused([]);
    for (const file of files) {
      const isAdded = await upload.start(
        (variables, context) => add({ ...variables, id: fry.id }, context),
        file,
        PICTURE_MEGABYTES,
      );
      if (!isAdded) setRefused((names) => [...names, file.name]);
    }
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <FileButton
        isSmall
        multiple
        className="justify-self-start"
        accept={PICTURE_TYPES}
        onFiles={(files) => void addAll(files)}
      >
        <ImagePlus className="size-5" />
        {t('photos.add')}
      </FileButton>
      <UploadStatus upload={upload} />
      {refused.length > 0 && (
        <Notice tone="error">{t('photos.refused', { names: refused.join(', '), megabytes: PICTURE_MEGABYTES })}</Notice>
      )}
      {fry.photos.length === 0 && (
        <EmptyState icon={Images} title={t('photos.emptyTitle')} description={t('photos.emptyDescription')} />
      )}
      <ul className="grid grid-cols-2 gap-3 empty:hidden sm:grid-cols-3 xl:grid-cols-4">
        {fry.photos.map(({ id, image }, index) => (
          <li key={id} className="relative">
            <a href={image.url} target="_blank" rel="noreferrer" className="block rounded-xl">
              <Picture
                image={image}
                alt={t('photos.photo', { number: index + 1 })}
                sizes="320px"
                className="aspect-4/3 w-full rounded-xl object-cover"
              />
            </a>
            <ConfirmButton
              variant="quiet"
              className="text-danger absolute top-1 right-1 size-11 min-h-11 bg-white p-0 hover:bg-white"
              aria-label={t('photos.delete', { number: index + 1 })}
              title={t('photos.deleteTitle')}
              consequence={t('photos.deleteConsequence')}
              confirmLabel={common('delete')}
              onConfirm={() => act(remove({ id }))}
            >
              <Trash2 className="size-5" />
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
