import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  useAdminPhotoQuery,
  useAdminPhotosQuery,
  usePhotoDeleteMutation,
  usePhotoUpdateMutation,
  type EditablePhotoFragment,
} from '#generated/admin-photos.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { Editor, type EditorProps } from '#shared/admin/editor.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { bothLanguages, TranslatedField } from '#shared/forms/translated-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Picture } from '#shared/ui/picture.tsx';
import { CATEGORIES } from '../categories.ts';
import { useGalleryTexts } from '../texts.ts';
import { PhotoFields } from './photo-fields.tsx';
import { PhotoUploader } from './photo-uploader.tsx';
import { useGalleryAdminTexts } from './texts.ts';

function PhotoButton({ photo }: { photo: EditablePhotoFragment }): ReactNode {
  const t = useGalleryAdminTexts();
  const caption = useInLanguage()(photo.title);
  const [, open] = useOpenItem();
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      className="block w-full rounded-xl text-left"
      onClick={() => open(photo.id)}
    >
      <Picture image={photo.image} alt="" sizes="240px" className="aspect-square w-full rounded-xl object-cover" />
      <span className={`mt-1.5 block text-sm leading-snug font-semibold ${caption ? '' : 'text-clay'}`}>
        {caption || t('noCaption')}
      </span>
      <PublishingBadges item={photo} />
    </button>
  );
}

function PhotoEditor({ item, onClose }: EditorProps<EditablePhotoFragment>): ReactNode {
  const t = useGalleryAdminTexts();
  return (
    <Editor
      {...{ item, onClose }}
      title={t('edit')}
      update={usePhotoUpdateMutation()}
      deletion={{ remove: usePhotoDeleteMutation(), consequence: t('deleteConsequence'), title: t('deleteTitle') }}
      initial={{
        title: bothLanguages(item?.title),
        description: bothLanguages(item?.description),
        category: item?.category ?? null,
        eventDate: item?.eventDate ?? '',
      }}
      isPublishable
    >
      {({ field }) => (
        <>
          {item && (
            <Picture image={item.image} alt="" sizes="480px" className="mx-auto h-44 w-auto rounded-xl object-cover" />
          )}
          <PhotoFields title={field('title')} category={field('category')} eventDate={field('eventDate')} />
          <TranslatedField {...field('description')} label={t('more')} isLong />
        </>
      )}
    </Editor>
  );
}

export default function PhotosPage(): ReactNode {
  const t = useGalleryAdminTexts();
  const gallery = useGalleryTexts();
  const { page, choice } = useListParams();
  const categories = CATEGORIES.map((value) => ({ value, label: gallery(`category.${value}`) }));
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      intro={<PhotoUploader />}
      query={useAdminPhotosQuery({ variables: { ...page, category: choice('category', CATEGORIES) } })}
      isSearchable
      filters={[
        { param: 'category', label: t('category'), choices: [{ value: '', label: t('allCategories') }, ...categories] },
      ]}
      empty={{ icon: Images, title: gallery('empty.title'), description: t('empty') }}
      itemQuery={useAdminPhotoQuery}
      editor={PhotoEditor}
    >
      {(photos) => (
        <ul className="grid grid-cols-2 items-start gap-4 sm:grid-cols-4 xl:grid-cols-6">
          {photos.map((photo) => (
            <li key={photo.id}>
              <PhotoButton photo={photo} />
            </li>
          ))}
        </ul>
      )}
    </ListPage>
  );
}
