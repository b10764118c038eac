import { Images } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GalleryPhotoFragment } from '#generated/gallery.ts';
import { useChurch } from '#shared/church/church.tsx';
import { useFormat } from '#shared/format.ts';
import { Facts } from '#shared/ui/facts.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useGalleryTexts } from '../texts.ts';

export const TILE_GRID =
  'grid grid-cols-[repeat(auto-fill,minmax(min(100%,max(7rem,40%)),1fr))] items-start gap-x-3 gap-y-6 md:grid-cols-4 md:gap-x-5 md:gap-y-8';

export function useCaption(): (photo: GalleryPhotoFragment) => string {
  const t = useGalleryTexts();
  const { name } = useChurch();
  return ({ title }) => title || t('uncaptioned', { church: name });
}

/** Goes inside a link or button that has the class `group`. */
export function PhotoTile({ photo, shape }: { photo: GalleryPhotoFragment; shape: string }): ReactNode {
  const t = useGalleryTexts();
  const format = useFormat();
  const caption = useCaption()(photo);
  const notes = [photo.eventDate && format.day(photo.eventDate), photo.isSample && t('sample')];
  return (
    <>
      <span className={`block overflow-hidden ${shape}`}>
        <Picture
          image={photo.image}
          alt={photo.title ? '' : caption}
          sizes="(min-width: 768px) 400px, 60vw"
          className="size-full object-cover transition duration-500 group-hover:scale-105"
        />
      </span>
      {photo.title && (
        <span className="mt-2.5 block text-base leading-snug font-semibold md:text-lg">{photo.title}</span>
      )}
      <span className="text-soft mt-0.5 block text-sm">
        <Facts>{notes}</Facts>
      </span>
    </>
  );
}

export function NoPhotos(): ReactNode {
  const t = useGalleryTexts();
  return <EmptyState icon={Images} title={t('empty.title')} description={t('empty.description')} />;
}
