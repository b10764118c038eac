import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { runMigrations as migrateJobQueue } from 'graphile-worker';
import type { QueryRunner } from 'typeorm';
import { audit } from '#platform/access/audit.ts';
import { replaceMasterKey } from '#platform/access/master-key.ts';
import type { Context } from '#platform/context.ts';
import { holdingSetUpLock } from '#platform/database/data-source.ts';
import { migrationState } from '#platform/database/migrate.ts';
import { PUBLIC_CHANGE_CHANNEL } from '#platform/http/public-cache.ts';
import { PlainError } from '#platform/plain-error.ts';
import { bytesOf, entriesIn } from '../archive.ts';
import { HEADER, MEDIA, tableOfPart, type Header } from '../format.ts';
import { keepBackup } from './back-up.ts';
import { beginLoading } from './load-tables.ts';

const BATCH = 500;

/** Every process that serves the site keeps a connection listening for changes. */
async function refuseIfRunning({ db }: Context): Promise<void> {
  const listening = 'SELECT FROM pg_stat_activity WHERE datname = current_database() AND query = $1';
  if ((await db.query<unknown[]>(listening, [`LISTEN ${PUBLIC_CHANGE_CHANNEL}`])).length === 0) return;
  throw new PlainError('The site is running; stop it, every replica too, and restore again. Nothing was changed.');
}

async function loadBackup(ctx: Context, runner: QueryRunner, path: string, header: Header): Promise<void> {
  const loader = await beginLoading(runner, header);
  for await (const entry of entriesIn(path)) {
    const table = tableOfPart(entry.name);
    if (entry.name === HEADER) await bytesOf(entry);
    else if (table) await loader.load(table, entry);
    else {
      const key = entry.name.slice(MEDIA.length);
      await ctx.storage.write(key, Readable.from(entry.content, { objectMode: false }));
      await runner.query('INSERT INTO restored_file VALUES ($1)', [key]);
    }
  }
  await loader.finish();
}

/** Pictures are served by their address alone, so those of the replaced site must go. */
async function removeOtherFiles({ storage }: Context, runner: QueryRunner): Promise<void> {
  const batch: string[] = [];
  async function sweep(): Promise<void> {
    const query =
      'SELECT key FROM unnest($1::text[]) key WHERE NOT EXISTS (SELECT FROM restored_file WHERE name = key)';
    for (const { key } of (await runner.query(query, [batch.splice(0)])) as { key: string }[])
      await storage.remove(key);
  }
  for await (const key of storage.keys()) if (batch.push(key) === BATCH) await sweep();
  await sweep();
}

/**
 * Replaces the site by a backup that `checkBackup` has passed. The tables change in one transaction; if the program
 * dies after it, restoring again finishes the work. Returns where the replaced site was saved, if there was one.
 */
export function restoreBackup(ctx: Context, path: string, header: Header): Promise<string | undefined> {
  return holdingSetUpLock(ctx.sidePool, async () => {
    await refuseIfRunning(ctx);
    const isEmpty = (await migrationState(ctx.dataSource)).applied.length === 0;
    const saved = isEmpty ? undefined : await keepBackup(ctx, 'restore');
    await migrateJobQueue({ pgPool: ctx.sidePool });
    const runner = ctx.dataSource.createQueryRunner();
    try {
      await runner.query('CREATE TEMPORARY TABLE restored_file (name text PRIMARY KEY)');
      await runner.manager.transaction(async (db) => {
        await loadBackup(ctx, runner, path, header);
        await audit({ ...ctx, db }, basename(path), { madeAt: header.createdAt });
      });
      await replaceMasterKey(ctx.config, header.masterKey);
      await removeOtherFiles(ctx, runner);
      return saved;
    } finally {
      await runner.release();
    }
  });
}
