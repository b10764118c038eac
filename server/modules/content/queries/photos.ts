import type { SelectQueryBuilder } from 'typeorm';
import { Image, notePublicFiles } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { preloading } from '#platform/database/loaders.ts';
import { pageSize, paginate, type Order, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingWords } from '#platform/database/search.ts';
import { Photo, PHOTO_CATEGORIES, type PhotoCategory } from '../entities/photo.ts';

const NEWEST_FIRST: Order = { by: 'photo.created_at', descending: true };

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

export async function recentPhotos(ctx: Context, limit: number): Promise<Photo[]> {
  const first = pageSize(limit);
  // The limit is written into the SQL, since PostgreSQL does not reuse a plan whose limit is a parameter.
  const clauses = `JOIN image ON image.id = image_id WHERE publish_at <= $1
    ORDER BY photo.created_at DESC, photo.id DESC LIMIT ${first}`;
  const photos = await preloading(
    ctx,
    [
      [Photo, 'photo'],
      [Image, 'image'],
    ],
    clauses,
    [ctx.now],
  );
  notePublicFiles(
    ctx,
    photos.map(({ imageId }) => imageId),
  );
  return photos;
}

export function listPublishedPhotos(ctx: Context, args: PhotoListArgs): Promise<Page<Photo>> {
  return pageOf(publishedPhotos(ctx), args);
}

export function listAllPhotos({ db }: Context, args: PhotoListArgs): Promise<Page<Photo>> {
  return pageOf(db.createQueryBuilder(Photo, 'photo'), args);
}

export async function categoriesInUse(ctx: Context): Promise<PhotoCategory[]> {
  const rows = await publishedPhotos(ctx).select('category').distinct().getRawMany<Pick<Photo, 'category'>>();
  return PHOTO_CATEGORIES.filter((category) => rows.some((row) => row.category === category));
}

export function findPhoto({ db }: Context, id: string): Promise<Photo | null> {
  return db.findOneBy(Photo, { id });
}
