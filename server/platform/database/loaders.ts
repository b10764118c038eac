import DataLoader from 'dataloader';
import type { SelectQueryBuilder } from 'typeorm';
import type { Context } from '#platform/context.ts';

interface Stored {
  id: string;
}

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
    // A row that refers to a deleted one, as a gift does to its donor, still finds it.
    const query = ctx.db.createQueryBuilder(entity, 'own').withDeleted();
    const rows = await query.where('own.id = ANY(:ids)', { ids }).getMany();
    const byId = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => byId.get(id) ?? null);
  });
}

export function loaderById<Row extends Stored>(entity: new () => Row): Loader<Row | null> {
  return (ctx, id) => rowsById(ctx, entity).load(id);
}

/** Primes `loaderById` with a row that was just read, which saves a statement. */
export function prime<Row extends Stored>(ctx: Context, row: Row): void {
  rowsById(ctx, row.constructor as new () => Row).prime(row.id, row);
}

/** Rows that a list refers to, by an alias for each: its entity, and the column that holds its id. */
export type References = Record<string, [entity: new () => Stored, column: string]>;

/** Reads the rows referred to in the same statement. Pass what comes back to `primeJoined`. */
export function joining<Row extends Stored>(
  query: SelectQueryBuilder<Row>,
  references: References,
): SelectQueryBuilder<Row> {
  for (const [alias, [entity, column]] of Object.entries(references))
    query.leftJoinAndMapOne(`${query.alias}.${alias}`, entity, alias, `${alias}.id = ${column}`);
  return query;
}

export function primeJoined(ctx: Context, rows: Stored[], references: References): void {
  for (const alias of Object.keys(references))
    for (const row of rows) {
      const joined = Reflect.get(row, alias) as Stored | null;
      if (joined) prime(ctx, joined);
    }
}
