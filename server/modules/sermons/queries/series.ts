import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById, type Loader } from '#platform/database/loaders.ts';
import { Series } from '../entities/series.ts';

export const loadSeries: Loader<Series | null> = loaderById(Series);

export const countSermonsIn: Loader<number> = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ id: string; count: number }[]>(
    'SELECT series_id AS id, count(*)::int FROM sermon WHERE series_id = ANY($1) GROUP BY 1',
    [ids],
  );
  return ids.map((id) => rows.find((row) => row.id === id)?.count ?? 0);
});

export function allSeries({ db }: Context): Promise<Series[]> {
  return db.find(Series, { order: { createdAt: 'DESC', id: 'ASC' } });
}

/** Those with a published sermon, the latest preached first. */
export function publishedSeries({ db, now }: Context): Promise<Series[]> {
  const latest = '(SELECT max(day) FROM sermon WHERE series_id = series.id AND publish_at <= :now)';
  return db
    .createQueryBuilder(Series, 'series')
    .where(`${latest} IS NOT NULL`, { now })
    .orderBy(latest, 'DESC')
    .getMany();
}
