import type { Module } from '../../platform/module.ts';
import { Series } from './entities/series.ts';
import { Sermon } from './entities/sermon.ts';
import { AdminSeriesResolver } from './graphql/admin-series.ts';
import { AdminSermonResolver } from './graphql/admin-sermons.ts';
import { SermonResolver } from './graphql/sermons.ts';
import { podcastRoutes } from './podcast/routes.ts';
import { searchSermons, sermonPages } from './queries/sermons.ts';
import { sermonAudio } from './recordings.ts';
import { plantSermons, samples } from './samples.ts';
import { translations } from './translations.ts';

export { addSermon } from './actions/sermons.ts';
export { SermonPayload } from './graphql/admin-sermons.ts';
export { Sermon };

export const sermons: Module = {
  entities: [Series, Sermon],
  publicFiles: ['SELECT image_id FROM sermon WHERE publish_at <= $1'],
  resolvers: [SermonResolver, AdminSermonResolver, AdminSeriesResolver],
  routes(router) {
    sermonAudio.route(router);
    podcastRoutes(router);
  },
  listedPages: sermonPages,
  search: searchSermons,
  seed: { name: 'sermons', plant: plantSermons },
  samples,
  translations,
};
