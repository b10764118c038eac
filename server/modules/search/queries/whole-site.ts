import { GUEST } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { line, optional, readFields } from '#platform/input.ts';
import type { SearchHit } from '#platform/module.ts';

const HITS_A_MODULE = 6;

/** Asks every module as a guest, whoever is searching, so nothing private can come back. */
export async function searchSite(ctx: Context, typed: string): Promise<SearchHit[]> {
  const { words } = readFields({ words: typed }, { words: optional(line(200)) });
  if (!words) return [];
  const asGuest = { ...ctx, actor: GUEST, loaders: new Map() };
  const hits = ctx.modules.flatMap(({ search }) => search?.(asGuest, words, HITS_A_MODULE) ?? []);
  return (await Promise.all(hits)).flat();
}
