import { Images } from 'lucide-react';
import { type ReactNode } from 'react';
import { useAdminPhotoQuery, useAdminPhotosQuery, type EditablePhotoFragment } from '#generated/admin-photos.ts';
import { AdminPage } from '#shared/admin/admin-page.tsx';
import { ListSelect, ListToolbar } from '#shared/admin/list-toolbar.tsx';
import { PagedList } from '#shared/admin/paged-list.tsx';
import { useLastKnown, useOpenItem } from '#shared/admin/use-open-item.ts';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Picture } from '#shared/ui/picture.tsx';
import { CATEGORIES } from '../categories.ts';
import { useGalleryTexts } from '../texts.ts';
import { PhotoDialog } from './photo-dialog.tsx';
import { PhotoUploader } from './photo-uploader.tsx';
import { useGalleryAdminTexts } from './texts.ts';

function PhotoButton({ photo, onOpen }: { photo: EditablePhotoFragment; onOpen: () => void }): ReactNode {
  const t = useGalleryAdminTexts();
  const { language } = useLanguage();
  const caption = photo.title[language] || photo.title.en || photo.title.es;
  return (
    <button type="button" aria-haspopup="dialog" className="block w-full rounded-xl text-left" onClick={onOpen}>
      <Picture image={photo.image} alt="" sizes="240px" className="aspect-square w-full rounded-xl object-cover" />
      <span className={`mt-1.5 block text-sm leading-snug font-semibold ${caption ? '' : 'text-clay'}`}>
        {caption || t('noCaption')}
      </span>
      <PublishingBadges item={photo} />
    </button>
  );
}

/** Fetched apart from the list, since a link may name a photo on any page of it. */
function OpenPhoto({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [{ data }] = useAdminPhotoQuery({ variables: { id } });
  const photo = useLastKnown(id, data?.adminPhoto);
  return photo && <PhotoDialog photo={photo} onClose={onClose} />;
}

export default function PhotosPage(): ReactNode {
  const t = useGalleryAdminTexts();
  const gallery = useGalleryTexts();
  const { page, choice } = useListParams();
  const query = useAdminPhotosQuery({ variables: { ...page, category: choice('category', CATEGORIES) } });
  const [openId, open] = useOpenItem();
  const categories = CATEGORIES.map((value) => ({ value, label: gallery(`category.${value}`) }));
  return (
    <AdminPage title={t('title')} description={t('description')}>
      <PhotoUploader />
      <ListToolbar>
        <ListSelect
          param="category"
          label={t('category')}
          choices={[{ value: '', label: t('allCategories') }, ...categories]}
        />
      </ListToolbar>
      <PagedList
        query={query}
        connection={({ adminPhotos }) => adminPhotos}
        empty={{ icon: Images, title: gallery('empty.title'), description: t('empty') }}
      >
        {(photos) => (
          <ul className="grid grid-cols-2 items-start gap-4 sm:grid-cols-4 xl:grid-cols-6">
            {photos.map((photo) => (
              <li key={photo.id}>
                <PhotoButton photo={photo} onOpen={() => open(photo.id)} />
              </li>
            ))}
          </ul>
        )}
      </PagedList>
      {openId && <OpenPhoto key={openId} id={openId} onClose={() => open(null)} />}
    </AdminPage>
  );
}
