import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { MigrationExecutor, type QueryRunner } from 'typeorm';
import type { Entry } from '../archive.ts';
import { isOurs, QUEUE, type Header } from '../format.ts';
import { withColumns } from '../snapshot.ts';

const TABLES = `FROM pg_class c WHERE ${isOurs('c', 'relnamespace')} AND relkind = 'r' AND relname <> 'migration'`;
const FOREIGN_KEYS = `FROM pg_constraint k WHERE ${isOurs('k', 'connamespace')} AND contype = 'f'`;

/** PostgreSQL's catalogue generates the statements, so that it quotes each name itself. */
async function statementsFrom(runner: QueryRunner, query: string): Promise<string[]> {
  return ((await runner.query(query)) as { format: string }[]).map(({ format }) => format);
}

async function runAll(runner: QueryRunner, query: string): Promise<void> {
  for (const statement of await statementsFrom(runner, query)) await runner.query(statement);
}

async function dropEverything(runner: QueryRunner): Promise<void> {
  await runAll(runner, `SELECT format('DROP TABLE IF EXISTS %I CASCADE', relname) ${TABLES}`);
  await runner.query('DROP TABLE IF EXISTS migration');
  await runAll(
    runner,
    `SELECT format('DROP SEQUENCE %I CASCADE', relname) FROM pg_class c WHERE ${isOurs('c', 'relnamespace')} AND relkind = 'S'`,
  );
  await runAll(
    runner,
    `SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure) FROM pg_proc p WHERE ${isOurs('p', 'pronamespace')}`,
  );
  await runAll(
    runner,
    `SELECT format('DROP TEXT SEARCH CONFIGURATION %I CASCADE', cfgname) FROM pg_ts_config t WHERE ${isOurs('t', 'cfgnamespace')}`,
  );
  await runner.query('DELETE FROM graphile_worker._private_jobs');
}

async function migrateThrough(runner: QueryRunner, isWanted: (name: string) => boolean): Promise<void> {
  const executor = new MigrationExecutor(runner.dataSource, runner);
  for (const migration of await executor.getPendingMigrations()) {
    if (isWanted(migration.name)) await executor.executeMigration(migration);
  }
}

export interface TableLoader {
  load: (table: string, part: Entry) => Promise<void>;
  /** Checks every foreign key, and brings the tables up to this release. */
  finish: () => Promise<void>;
}

/** Replaces the site's tables by empty ones of the backup's release. It needs their owner, not a superuser. */
export async function beginLoading(
  runner: QueryRunner,
  { migrations, tables, sequences }: Header,
): Promise<TableLoader> {
  const client = (await runner.connect()) as pg.PoolClient;
  await dropEverything(runner);
  await migrateThrough(runner, (name) => migrations.includes(name));
  const foreignKeys = await statementsFrom(
    runner,
    `SELECT format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) ${FOREIGN_KEYS}`,
  );
  await runAll(
    runner,
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) ${FOREIGN_KEYS}`,
  );
  await runAll(runner, `SELECT format('ALTER TABLE %1$I DISABLE TRIGGER USER; TRUNCATE %1$I', relname) ${TABLES}`);
  const queueColumns = Object.entries(QUEUE.columns).map((column) => column.join(' '));
  await runner.query(`CREATE TEMPORARY TABLE ${QUEUE.table} (${queueColumns.join(', ')}) ON COMMIT DROP`);
  return {
    load: (table, { content }) =>
      pipeline(
        content,
        createGunzip(),
        client.query(copyFrom(`COPY ${withColumns(table, tables[table] ?? Object.keys(QUEUE.columns))} FROM STDIN`)),
      ),
    async finish() {
      await runAll(runner, `SELECT format('ALTER TABLE %I ENABLE TRIGGER USER', relname) ${TABLES}`);
      for (const statement of foreignKeys) await runner.query(statement);
      for (const sequence of Object.entries(sequences))
        await runner.query('SELECT setval(quote_ident($1), $2)', sequence);
      await runner.query(`
        SELECT count(graphile_worker.add_job(task, payload, run_at => run_at, priority => priority,
          max_attempts => attempts_left, job_key => key)) FROM ${QUEUE.table}`);
      await migrateThrough(runner, () => true);
      await runAll(runner, `SELECT format('ANALYZE %I', relname) ${TABLES}`);
    },
  };
}
