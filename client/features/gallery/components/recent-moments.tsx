import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useRecentMomentsQuery } from '#generated/gallery.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { SectionHeading } from '#shared/ui/section-heading.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { useGalleryTexts } from '../texts.ts';
import { NoPhotos, PhotoTile, TILE_GRID } from './photo-tile.tsx';

const COUNT = 4;
const SHAPE = 'arch aspect-4/5';

export function RecentMoments(): ReactNode {
  const t = useGalleryTexts();
  const query = useRecentMomentsQuery({ variables: { limit: COUNT } });
  return (
    <section aria-label={t('recent.title')} className="bg-sand band">
      <div className="shell">
        <div className="mb-10 flex flex-wrap items-end justify-between gap-5">
          <SectionHeading eyebrow={t('recent.eyebrow')} title={t('recent.title')} />
          <ButtonLink to="/community">{t('recent.all')}</ButtonLink>
        </div>
        <Loaded
          query={query}
          errorTitle={t('recent.error')}
          placeholder={<Skeleton count={COUNT} shape={SHAPE} className={TILE_GRID} />}
        >
          {({ gallery }) =>
            gallery.length === 0 ? (
              <NoPhotos />
            ) : (
              <ul className={TILE_GRID}>
                {gallery.map((photo) => (
                  <li key={photo.id}>
                    <Link to="/community" className="group block">
                      <PhotoTile photo={photo} shape={SHAPE} />
                    </Link>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
    </section>
  );
}
