import type { ReactNode } from 'react';
import { usePhotoDeleteMutation, usePhotoUpdateMutation, type EditablePhotoFragment } from '#generated/admin-photos.ts';
import { DeleteButton } from '#shared/admin/delete-button.tsx';
import { useChurch } from '#shared/church/church.tsx';
import { FormDialog } from '#shared/forms/form-dialog.tsx';
import { PublishingField, publishingOf } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useForm } from '#shared/forms/use-form.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Picture } from '#shared/ui/picture.tsx';
import { showToast } from '#shared/ui/toasts.tsx';
import { PhotoFields } from './photo-fields.tsx';
import { useGalleryAdminTexts } from './texts.ts';

export function PhotoDialog({ photo, onClose }: { photo: EditablePhotoFragment; onClose: () => void }): ReactNode {
  const t = useGalleryAdminTexts();
  const common = useCommonTexts();
  const { timeZone } = useChurch();
  const [, update] = usePhotoUpdateMutation();
  const [, remove] = usePhotoDeleteMutation();
  const { id, category } = photo;
  const form = useForm({
    initial: {
      title: bothLanguages(photo.title),
      description: bothLanguages(photo.description),
      category,
      eventDate: photo.eventDate ?? '',
      publishing: publishingOf(photo, timeZone),
    },
    version: photo.version,
    send: (input, version) => update({ id, version, input }),
    onSuccess() {
      showToast({ title: common('saved') });
      onClose();
    },
  });
  const deleteButton = (
    <DeleteButton
      title={t('deleteTitle')}
      consequence={t('deleteConsequence')}
      remove={() => remove({ id })}
      onDeleted={onClose}
    />
  );
  return (
    <FormDialog isWide title={t('edit')} form={form} extraAction={deleteButton} onClose={onClose}>
      <Picture image={photo.image} alt="" sizes="480px" className="mx-auto h-44 w-auto rounded-xl object-cover" />
      <PhotoFields title={form.field('title')} category={form.field('category')} eventDate={form.field('eventDate')} />
      <TranslatedField {...form.field('description')} label={t('more')} isLong />
      <PublishingField {...form.field('publishing')} />
    </FormDialog>
  );
}
