import type { SelectQueryBuilder } from 'typeorm';
import { Image, notePublicFiles } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { joining, primeJoined, type References } from '#platform/database/loaders.ts';
import { pageSize, paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { Photo, PHOTO_CATEGORIES, type PhotoCategory } from '../entities/photo.ts';

const NEWEST_FIRST: Order = { by: 'photo.created_at', descending: true };

const PICTURE: References = { picture: [Image, 'photo.image_id'] };

function publishedPhotos({ db, now }: Context): SelectQueryBuilder<Photo> {
  return db.createQueryBuilder(Photo, 'photo').where(publishedBy(now));
}

interface PhotoListArgs extends SearchRequest {
  category?: PhotoCategory | null;
}

function pageOf(query: SelectQueryBuilder<Photo>, args: PhotoListArgs): Promise<Page<Photo>> {
  if (args.category) query.andWhere({ category: args.category });
  const captions = ['title', 'description'].flatMap((column) => [`photo.${column}->>'en'`, `photo.${column}->>'es'`]);
  return paginate(matchingWords(query, captions, args.search), args, NEWEST_FIRST);
}

/** Spares the look-ups of published photos' pictures. */
function shown(ctx: Context, photos: Photo[]): Photo[] {
  primeJoined(ctx, photos, PICTURE);
  notePublicFiles(
    ctx,
    photos.map(({ imageId }) => imageId),
  );
  return photos;
}

export async function listPublishedPhotos(ctx: Context, args: PhotoListArgs): Promise<Page<Photo>> {
  const page = await pageOf(joining(publishedPhotos(ctx), PICTURE), args);
  return { ...page, nodes: shown(ctx, page.nodes) };
}

export async function recentPhotos(ctx: Context, limit: number): Promise<Photo[]> {
  const newest = joining(publishedPhotos(ctx), PICTURE).orderBy(NEWEST_FIRST.by, 'DESC').addOrderBy('photo.id', 'DESC');
  return shown(ctx, await newest.limit(pageSize(limit)).getMany());
}

export function listAllPhotos({ db }: Context, args: PhotoListArgs): Promise<Page<Photo>> {
  return pageOf(db.createQueryBuilder(Photo, 'photo'), args);
}

export async function categoriesInUse(ctx: Context): Promise<PhotoCategory[]> {
  const rows = await publishedPhotos(ctx).select('category').distinct().getRawMany<Pick<Photo, 'category'>>();
  return PHOTO_CATEGORIES.filter((category) => rows.some((row) => row.category === category));
}
