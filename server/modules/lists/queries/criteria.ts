import pg from 'pg';
import { churchToday } from '#modules/church';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import { SECTIONS, type Criterion, type Option } from '../criterion.ts';
import { RetiredCriterion } from '../entities/retired-criterion.ts';
import { isBroken, type Catalog } from '../rules-sql.ts';
import { criteriaOf, type Rules } from '../rules.ts';

const loadCatalog = defineLoader(async (ctx): Promise<Catalog[]> => {
  const today = await churchToday(ctx);
  const criteria = await Promise.all(ctx.modules.map(async (each) => each.listCriteria?.(ctx, today) ?? []));
  return [{ today, criteria: new Map(criteria.flat().map((criterion) => [criterion.key, criterion])) }];
});

export const catalogOf = (ctx: Context): Promise<Catalog> => loadCatalog(ctx, 'all');

export function maySee({ actor }: Context, { scopes = [] }: { scopes?: Scope[] }): boolean {
  return can(actor, 'admin:people') && scopes.every((scope) => can(actor, scope));
}

export async function visibleCriteria(ctx: Context, key?: string | null): Promise<Criterion[]> {
  const all = [...(await catalogOf(ctx)).criteria.values()].filter(
    (each) => maySee(ctx, each) && (!key || each.key === key),
  );
  return Object.keys(SECTIONS).flatMap((name) => all.filter(({ section }) => section === name));
}

export const rulesAreBroken = async (ctx: Context, rules: Rules): Promise<boolean> =>
  isBroken(await catalogOf(ctx), rules);

/** Beside admin:people. */
export async function scopesBehind(ctx: Context, rules: Rules): Promise<Scope[]> {
  const { criteria } = await catalogOf(ctx);
  return [...new Set(criteriaOf(rules).flatMap((key) => criteria.get(key)?.scopes ?? []))];
}

/**
 * The one rule for who may know of a list, or of anything that was addressed by one: an SQL condition on the jsonb
 * `rules`, which passes when they are null. It is judged on each request, so it follows a field's audience.
 */
export async function rulesAreVisible(ctx: Context, rules: string): Promise<string> {
  if (can(ctx.actor, 'admin:*')) return 'TRUE';
  const retired = (await ctx.db.find(RetiredCriterion)).filter((criterion) => maySee(ctx, criterion));
  const keys = JSON.stringify([...(await visibleCriteria(ctx)), ...retired].map(({ key }) => key));
  return `(jsonb_path_query_array(${rules}, '$.conditions[*].criterion') <@ ${pg.escapeLiteral(keys)}) IS NOT FALSE`;
}

const MONTHS: Option[] = Array.from({ length: 12 }, (_, month) => ({
  value: String(month + 1).padStart(2, '0'),
  label: inEachLanguage((language) => new Date(2000, month, 15).toLocaleDateString(language, { month: 'long' })),
}));

export const loadOptions = defineLoader(async (ctx, keys): Promise<Option[][]> => {
  const { criteria } = await catalogOf(ctx);
  const chosen = keys.map((key) => criteria.get(key));
  return Promise.all(chosen.map(async (each) => (each?.kind === 'yearly' ? MONTHS : (each?.options?.(ctx) ?? []))));
});
