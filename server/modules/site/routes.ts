import type { Router } from 'express';
import { contextOf, keptBriefly } from '#platform/http/responses.ts';
import { APP_ICONS, logoIcon, webManifest } from './manifest.ts';
import { robots, sitemap } from './search-engines.ts';

export function siteRoutes(router: Router): void {
  router.get('/robots.txt', (_request, response) => {
    response.type('text').send(robots(contextOf(response)));
  });
  router.get('/sitemap.xml', async (_request, response) => {
    response.type('xml').send(await sitemap(contextOf(response)));
  });
  router.get('/manifest.webmanifest', async (_request, response) => {
    response
      .type('application/manifest+json')
      .set({ 'Cache-Control': 'no-cache', Vary: 'Accept-Language, Cookie' })
      .json(await webManifest(contextOf(response)));
  });
  for (const icon of APP_ICONS) {
    router.get(`/app-icons/${icon.file}`, async (_request, response) => {
      const picture = await logoIcon(contextOf(response), icon);
      response.set('Cache-Control', keptBriefly('public', 300));
      if (picture) response.type('png').send(picture);
      else response.redirect(`/icons/${icon.file}`);
    });
  }
}
