import type { Context } from '#platform/context.ts';
import { CATALOGUE } from '../page-texts/catalogue.ts';
import { publishedLeaders } from './home.ts';
import { wordingOf } from './page-texts.ts';

/** What guests can read on each page that the church words itself, in both languages, by the page's path. */
export async function publishedWords(ctx: Context): Promise<Map<string, string[]>> {
  const [wordings, leaders] = await Promise.all([wordingOf(ctx, [...CATALOGUE.keys()]), publishedLeaders(ctx)]);
  const pages = new Map<string, string[]>();
  for (const [name, { path }] of CATALOGUE) {
    const texts = wordings.filter(({ entry }) => entry.pageName === name).flatMap(({ live }) => [live.en, live.es]);
    pages.set(
      path,
      texts.map((text) => text.replace(/\{\w+\}/g, '')),
    );
  }
  for (const { name, title, biography } of leaders) {
    pages.get('/about')?.push(name ?? '', title.en, title.es, biography.en, biography.es);
  }
  return pages;
}
