import DataLoader from 'dataloader';
import type { Context } from '#platform/context.ts';
import { preparedEntities, type Stored, type Table } from './prepared.ts';

export type Loader<Value> = (ctx: Context, key: string) => Promise<Value>;

type Fetch<Value> = (ctx: Context, keys: readonly string[]) => Promise<Value[]>;

function requestLoader<Value>(ctx: Context, name: object, fetch: Fetch<Value>): DataLoader<string, Value> {
  if (!ctx.loaders.has(name)) ctx.loaders.set(name, new DataLoader((keys: readonly string[]) => fetch(ctx, keys)));
  return ctx.loaders.get(name) as DataLoader<string, Value>;
}

/** Gathers one request's look-ups into a single query. `fetch` returns a value for each key, in order. */
export function defineLoader<Value>(fetch: Fetch<Value>): Loader<Value> {
  return (ctx, key) => requestLoader(ctx, fetch, fetch).load(key);
}

function rowsById<Row extends Stored>(ctx: Context, entity: new () => Row): DataLoader<string, Row | null> {
  return requestLoader(ctx, entity, async (_, ids) => {
    const [rows] = await preparedEntities(ctx, [[entity, 'own']], 'WHERE id = ANY($1)', [ids]);
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id) ?? null);
  });
}

export function loaderById<Row extends Stored>(entity: new () => Row): Loader<Row | null> {
  return (ctx, id) => rowsById(ctx, entity).load(id);
}

/** The first table's rows. Those joined to them go to their `loaderById`, which then needs no statement of its own. */
export async function preloading<Row extends Stored>(
  ctx: Context,
  tables: readonly [Table<Row>, ...Table[]],
  clauses: string,
  values: unknown[],
): Promise<Row[]> {
  const lists = await preparedEntities(ctx, tables, clauses, values);
  tables.forEach(([entity], index) => {
    if (index > 0) for (const row of lists[index] ?? []) rowsById(ctx, entity).prime(row.id, row);
  });
  return lists[0];
}
