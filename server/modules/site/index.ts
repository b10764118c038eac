import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { THEME_SONG_ID, ThemeSong } from './entities/theme-song.ts';
import { ThemeSongResolver } from './graphql/theme-song.ts';
import { siteRoutes } from './routes.ts';

export { logoIcon } from './manifest.ts';

export const site: Module = {
  entities: [ThemeSong],
  resolvers: [ThemeSongResolver],
  routes: siteRoutes,
  routeCosts: { '/sitemap.xml': COSTS.feed },
  listedPages: () => ['/', '/about', '/community', '/watch'].map((path) => ({ path })),
  seed: { name: 'site', run: async ({ db }) => void (await db.insert(ThemeSong, { id: THEME_SONG_ID })) },
};
