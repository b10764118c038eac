import 'reflect-metadata';
import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import pg from 'pg';
import { DefaultNamingStrategy, type DataSource, type Table } from 'typeorm';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { migrationClass, type MigrationClass, type MigrationFile } from './migration.ts';
import { PreparingClient } from './preparing-client.ts';
import { CachingDataSource } from './caching-builder.ts';

export type EntityClass = new () => object;

const SET_UP_LOCK = 7_001;

/** The defaults suit a spinning disk and long reports: they read whole tables, and compile a query to save little. */
const PLANNING = 'SET random_page_cost = 1.1; SET jit = off';

// A day is not an instant: as a Date it would shift with the machine's time zone.
pg.types.setTypeParser(pg.types.builtins.DATE, (day: string) => day);

const snakeCase = (name: string): string => name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();

class ReadableNames extends DefaultNamingStrategy {
  private constraint(table: Table | string, columns: string[], kind: string): string {
    return `${[this.getTableName(table), ...columns].join('_').slice(0, 58)}_${kind}`;
  }
  override columnName = (property: string, custom?: string): string => custom ?? snakeCase(property);
  override primaryKeyName = (table: Table | string): string => this.constraint(table, [], 'pkey');
  override uniqueConstraintName = (table: Table | string, on: string[]): string => this.constraint(table, on, 'key');
  override foreignKeyName = (table: Table | string, on: string[]): string => this.constraint(table, on, 'fkey');
  override indexName = (table: Table | string, on: string[]): string => this.constraint(table, on, 'idx');
}

async function loadMigrations(): Promise<MigrationClass[]> {
  const folder = join(import.meta.dirname, '../../migrations');
  const files = readdirSync(folder).filter((name) => name.endsWith(extname(import.meta.filename)));
  const load = async (name: string): Promise<MigrationClass> =>
    migrationClass(name, (await import(pathToFileURL(join(folder, name)).href)) as MigrationFile);
  return Promise.all(files.map(load));
}

export async function knownMigrations(): Promise<string[]> {
  return (await loadMigrations()).map((Migration) => new Migration().name ?? '');
}

function explainRefusal(url: string, error: unknown): PlainError {
  const { host, pathname } = new URL(url);
  const reasons: Record<string, string> = {
    '28P01': `The database at ${host} refused the user name or password; correct them in DATABASE_URL.`,
    '28000': `The database at ${host} refused this user; correct it in DATABASE_URL.`,
    '3D000': `There is no database "${pathname.slice(1)}" at ${host}; create it, or correct DATABASE_URL.`,
  };
  return new PlainError(
    reasons[systemErrorCode(error) ?? ''] ??
      `The database at ${host} cannot be reached; start it, or correct DATABASE_URL.`,
  );
}

/** For the job queue and the rate limits, which must never wait for a connection that a transaction holds. */
export async function openSidePool(url: string, onError: (error: Error) => void): Promise<pg.Pool> {
  const pool = new pg.Pool({ connectionString: url, max: 12, connectionTimeoutMillis: 10_000 });
  // `end` returns before PostgreSQL has closed the connections, so a shutdown just after it may still raise errors on
  // them.
  const report = (error: Error): void => (pool.ended ? undefined : onError(error));
  // The pool repeats the errors of its idle connections, and throws them if nothing listens.
  pool.on('connect', (client) => client.on('error', report)).on('error', () => undefined);
  const { rows } = await pool.query<{ server_version_num: string }>('SHOW server_version_num').catch((error) => {
    throw explainRefusal(url, error);
  });
  if (Number(rows[0]?.server_version_num) >= 150_000) return pool;
  await pool.end();
  throw new PlainError('The server at DATABASE_URL is too old; use PostgreSQL 15 or later.');
}

/** `end` alone never answers callers who are waiting for a connection, such as the queue recording its last job. */
export async function closeSidePool(pool: pg.Pool): Promise<void> {
  while (pool.waitingCount > 0) await setTimeout(10);
  await pool.end();
}

export async function openDataSource(url: string, entities: EntityClass[]): Promise<DataSource> {
  return new CachingDataSource({
    type: 'postgres',
    url,
    entities,
    migrations: await loadMigrations(),
    migrationsTableName: 'migration',
    namingStrategy: new ReadableNames(),
    uuidExtension: 'pgcrypto',
    installExtensions: false,
    invalidWhereValuesBehavior: { undefined: 'throw', null: 'throw' },
    // Also the wait for a free connection, which is long when a whole congregation sends a form at once.
    connectTimeoutMS: 60_000,
    extra: {
      Client: PreparingClient,
      onConnect: (client: pg.Client) => client.query(PLANNING),
      // A new connection prepares the statements that are in use by then.
      maxLifetimeSeconds: 600,
    },
  }).initialize();
}

/** Processes that start together, or during a restore, take turns. */
export async function holdingSetUpLock<Result>(pool: pg.Pool, work: () => Promise<Result>): Promise<Result> {
  const holder = await pool.connect();
  try {
    await holder.query('SELECT pg_advisory_lock($1)', [SET_UP_LOCK]);
    return await work();
  } finally {
    holder.release(true);
  }
}
