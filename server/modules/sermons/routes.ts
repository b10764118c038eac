import type { Router } from 'express';
import { logoIcon } from '#modules/site';
import { contextOf, keptBriefly } from '#platform/http/responses.ts';
import { asLanguage } from '#platform/text/locale.ts';
import { podcastFeed } from './podcast/feed.ts';

/** Apple takes a square of 1,400 to 3,000 pixels. */
const ARTWORK = { file: 'podcast.png', size: 1400, share: 0.76 };

export function podcastRoutes(router: Router): void {
  router.get('/podcast.xml', async ({ query: { lng } }, response) => {
    // The address alone decides, so that a subscriber's feed never changes with their phone's language.
    const language = asLanguage(typeof lng === 'string' ? lng : undefined) ?? 'en';
    const feed = await podcastFeed(contextOf(response), language);
    response.type('application/rss+xml').set('Cache-Control', keptBriefly('public', 300)).send(feed);
  });
  router.get('/podcast-art/:logoId.png', async (_request, response) => {
    const picture = await logoIcon(contextOf(response), ARTWORK);
    response.set({ 'Cache-Control': keptBriefly('public'), 'Cross-Origin-Resource-Policy': 'cross-origin' });
    if (picture) response.type('png').send(picture);
    else response.redirect('/art/podcast.jpg');
  });
}
