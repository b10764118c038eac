import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { Series } from './entities/series.ts';
import { Sermon } from './entities/sermon.ts';
import { AdminSeriesResolver, seriesEdits } from './graphql/admin-series.ts';
import { AdminSermonResolver, sermonEdits } from './graphql/admin-sermons.ts';
import { SermonResolver } from './graphql/sermons.ts';
import { searchSermons, sermonAudio, sermonPages } from './queries/sermons.ts';
import { podcastRoutes } from './routes.ts';
import { samples, seedSermons } from './samples.ts';
import { translations } from './translations.ts';

export { addSermon } from './actions/sermons.ts';
export { Sermon } from './entities/sermon.ts';
export { sermonEdits } from './graphql/admin-sermons.ts';

export const sermons: Module = {
  entities: [Series, Sermon],
  publicFiles: ['SELECT image_id FROM sermon WHERE publish_at <= $1'],
  resolvers: [SermonResolver, AdminSermonResolver, AdminSeriesResolver, sermonEdits.resolver, seriesEdits.resolver],
  routes(router) {
    sermonAudio.route(router);
    podcastRoutes(router);
  },
  routeCosts: { '/podcast.xml': COSTS.feed },
  listedPages: sermonPages,
  search: searchSermons,
  seed: { name: 'sermons', run: seedSermons },
  samples,
  translations,
};
