import { churchDetails, oneLineAddress, serviceTimes } from '#modules/church';
import { publishedWords } from '#modules/content';
import { GUEST } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { line, optional, readFields } from '#platform/input.ts';
import type { SearchHit } from '#platform/module.ts';
import { FIXED_PAGES } from '../fixed-pages.ts';

/** Finds a page by its name, by what people call it, or by the church's own wording on it. */
export async function searchPages(ctx: Context, words: string, limit: number): Promise<SearchHit[]> {
  const [wording, church, times] = await Promise.all([publishedWords(ctx), churchDetails(ctx), serviceTimes(ctx)]);
  wording.get('/plan-visit')?.push(oneLineAddress(church), ...times.flatMap(({ name }) => [name.en, name.es]));
  const pages = FIXED_PAGES.map(({ path, title, summary, keywords }) => ({
    path,
    title: `${title.en} ${title.es}`,
    about: `${summary.en} ${summary.es} ${keywords}`,
    body: wording.get(path)?.join(' ') ?? '',
  }));
  const best = await ctx.db.query<{ path: string }[]>(
    `WITH page AS MATERIALIZED (
       SELECT path, setweight(bilingual_vector(title), 'A') || setweight(bilingual_vector(about), 'B') || bilingual_vector(body) AS words
       FROM json_to_recordset($1) AS (path text, title text, about text, body text))
     SELECT path FROM page, bilingual_query($2) AS query WHERE words @@ query
     ORDER BY ts_rank(words, query) DESC, path LIMIT $3`,
    [JSON.stringify(pages), words, limit],
  );
  return best
    .flatMap((row) => FIXED_PAGES.filter(({ path }) => path === row.path))
    .map(({ path, title, summary }) => ({
      kind: 'page',
      path,
      title: title[ctx.language],
      summary: summary[ctx.language],
    }));
}

const HITS_A_MODULE = 6;

/** Asks every module as a guest, whoever is searching, so nothing private can come back. */
export async function searchSite(ctx: Context, typed: string): Promise<SearchHit[]> {
  const { words } = readFields({ words: typed }, { words: optional(line(200)) });
  if (!words) return [];
  const asGuest = { ...ctx, actor: GUEST, loaders: new Map() };
  const hits = ctx.modules.flatMap(({ search }) => search?.(asGuest, words, HITS_A_MODULE) ?? []);
  return (await Promise.all(hits)).flat();
}
