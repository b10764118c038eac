import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useGalleryQuery, type GalleryPhotoFragment } from '#generated/gallery.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { CATEGORIES } from '../categories.ts';
import { useGalleryTexts } from '../texts.ts';
import { Lightbox } from './lightbox.tsx';
import { NoPhotos, PhotoTile, TILE_GRID } from './photo-tile.tsx';

const SHAPE = 'aspect-square rounded-2xl';

function Photos({ photos }: { photos: GalleryPhotoFragment[] }): ReactNode {
  const [opened, setOpened] = useState<number>();
  if (photos.length === 0) return <NoPhotos />;
  return (
    <>
      <ul className={TILE_GRID}>
        {photos.map((photo, index) => (
          <li key={photo.id}>
            <button
              type="button"
              aria-haspopup="dialog"
              className="group block w-full rounded-2xl text-left"
              onClick={() => setOpened(index)}
            >
              <PhotoTile photo={photo} shape={SHAPE} />
            </button>
          </li>
        ))}
      </ul>
      {opened !== undefined && <Lightbox photos={photos} first={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}

export function Gallery(): ReactNode {
  const t = useGalleryTexts();
  const { page, choice, linkWith } = useListParams();
  const chosen = choice('category', CATEGORIES);
  const query = useGalleryQuery({ variables: { category: chosen, after: page.after, before: page.before } });
  const categories = query[0].data?.photoCategories ?? [];
  return (
    <section id="gallery">
      <div className="mb-7 flex flex-wrap items-center justify-between gap-4">
        <h2 className="text-title">{t('title')}</h2>
        {categories.length > 0 && (
          <nav aria-label={t('categories')} className="flex flex-wrap gap-2">
            {[undefined, ...categories].map((category) => (
              <Link
                key={category ?? ''}
                to={linkWith({ category })}
                aria-current={category === chosen}
                className="chip"
              >
                {t(category ? `category.${category}` : 'all')}
              </Link>
            ))}
          </nav>
        )}
      </div>
      <Loaded query={query} placeholder={<Skeleton count={8} shape={SHAPE} className={TILE_GRID} />}>
        {({ photos }) => (
          <>
            <Photos photos={photos.nodes} />
            <Pager pageInfo={photos.pageInfo} />
          </>
        )}
      </Loaded>
    </section>
  );
}
