import { createHash, randomUUID } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import pg from 'pg';
import { inject } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { BUILT_COMMAND, launch } from './process.ts';

/** Runs the built `first-faith` to its end. */
export const command = (teardown, env, ...args) => launch(teardown, [...BUILT_COMMAND, ...args], { env }).finished;

export async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** Settings for an empty install on an outside server, whose user owns its database and is no superuser. */
const migrations = Object.entries(import.meta.glob('../../server/migrations/*.ts', { eager: true }));

/** The SQL of the migrations whose paths match. */
export const statementsOfMigrations = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

export async function emptyInstall(teardown) {
  const { clusterUrl } = inject('template');
  const name = `church_${randomUUID().slice(0, 8)}`;
  await query(clusterUrl, `CREATE ROLE ${name} LOGIN PASSWORD 'secret'`);
  await query(clusterUrl, `CREATE DATABASE ${name} OWNER ${name}`);
  teardown.add(() => query(clusterUrl, `DROP DATABASE ${name} WITH (FORCE)`));
  const url = Object.assign(new URL(clusterUrl), { username: name, password: 'secret', pathname: name });
  return { DATABASE_URL: url.href, DATA_DIR: scratchFolder(teardown) };
}

/** Tables that a backup or a restore itself adds to, or leaves out. */
export const CHANGING = ['migration', 'rate_limit', 'idempotency_key', 'backup_record', 'audit_entry', 'row_count'];

/** A digest of every stored file. */
export async function mediaOf({ services: { storage } }) {
  const digests = {};
  for await (const key of storage.keys()) {
    const bytes = await buffer((await storage.open(key)).stream());
    digests[key] = createHash('sha256').update(bytes).digest('hex').slice(0, 16);
  }
  return digests;
}

/** A digest of every row of every table, and of every file. */
export async function contentsOf({ sql, services }) {
  const contents = await mediaOf({ services });
  for (const { tablename } of await sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
    if (CHANGING.includes(tablename)) continue;
    const digest = `count(*) || ' ' || coalesce(md5(string_agg(t::text, '' ORDER BY t::text COLLATE "C")), '')`;
    contents[tablename] = (await sql(`SELECT ${digest} AS digest FROM "${tablename}" t`))[0].digest;
  }
  return contents;
}
