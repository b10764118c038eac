import type { Module } from '#platform/module.ts';
import { Banner } from './entities/banner.ts';
import { HeroSlide } from './entities/hero-slide.ts';
import { Leader } from './entities/leader.ts';
import { PageText } from './entities/page-text.ts';
import { Photo } from './entities/photo.ts';
import { AdminPhotoResolver, photoEdits } from './graphql/admin-photos.ts';
import { bannerEdits, BannerResolver } from './graphql/banners.ts';
import { GalleryResolver } from './graphql/gallery.ts';
import { AdminHeroSlideResolver, heroSlideEdits, HeroSlideResolver } from './graphql/hero-slides.ts';
import { AdminLeaderResolver, leaderEdits, LeaderResolver } from './graphql/leaders.ts';
import { PageTextResolver } from './graphql/page-texts.ts';
import { samples } from './samples.ts';
import { seedStartingContent } from './starting-content.ts';
import { translations } from './translations.ts';

export { contentActions } from './actions/content-actions.ts';
export { readContent, withEvery } from './actions/read-content.ts';
export { AUDIO, checkUpload, DOCUMENT, IMAGE, optionalId } from './actions/uploads.ts';
export { countUnnamedLeaders } from './queries/home.ts';
export { publishedWords } from './queries/published-words.ts';

export const content: Module = {
  entities: [Photo, Leader, HeroSlide, PageText, Banner],
  publicFiles: [
    'SELECT image_id FROM photo WHERE publish_at <= $1',
    'SELECT portrait_id FROM leader WHERE publish_at <= $1',
    'SELECT unnest(ARRAY[film_id, poster_id]) FROM hero_slide WHERE publish_at <= $1',
  ],
  resolvers: [
    GalleryResolver,
    AdminPhotoResolver,
    PageTextResolver,
    LeaderResolver,
    AdminLeaderResolver,
    HeroSlideResolver,
    AdminHeroSlideResolver,
    BannerResolver,
    bannerEdits.resolver,
    leaderEdits.resolver,
    heroSlideEdits.resolver,
    photoEdits.resolver,
  ],
  seed: { name: 'content', run: seedStartingContent },
  listedPages: () => [{ path: '/privacy' }],
  samples,
  translations,
};
