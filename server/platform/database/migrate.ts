import { runMigrations as migrateJobQueue } from 'graphile-worker';
import type pg from 'pg';
import { MigrationExecutor, type DataSource } from 'typeorm';
import { PlainError } from '#platform/plain-error.ts';
import { holdingSetUpLock } from './data-source.ts';

export interface MigrationState {
  applied: string[];
  pending: string[];
  /** Applied by a later release. */
  unknown: string[];
}

export async function migrationState(dataSource: DataSource): Promise<MigrationState> {
  const applied = (await new MigrationExecutor(dataSource).getExecutedMigrations()).map(({ name }) => name);
  const known = dataSource.migrations.map(({ name = '' }) => name);
  return {
    applied,
    pending: known.filter((name) => !applied.includes(name)),
    unknown: applied.filter((name) => !known.includes(name)),
  };
}

/** `beforeUpgrade` runs only when there is data from an earlier release, and stops the upgrade if it fails. */
export function migrate(dataSource: DataSource, pool: pg.Pool, beforeUpgrade?: () => Promise<void>): Promise<void> {
  return holdingSetUpLock(pool, async () => {
    const { applied, pending, unknown } = await migrationState(dataSource);
    if (unknown.length > 0) {
      throw new PlainError(
        'This database belongs to a newer release of First Faith; run that release, or restore the backup that was made before its upgrade.',
      );
    }
    if (applied.length > 0 && pending.length > 0) await beforeUpgrade?.();
    await migrateJobQueue({ pgPool: pool });
    await dataSource.runMigrations({ transaction: 'all' });
  });
}
