import type pg from 'pg';
import type { Context } from '#platform/context.ts';

const BACKUP_LOCK = 7_002;

/** Until the connection closes. Take it before the snapshot, so that every file the snapshot names is still there. */
export async function markBackupUnderWay(client: pg.PoolClient): Promise<void> {
  await client.query('SELECT pg_advisory_lock_shared($1)', [BACKUP_LOCK]);
}

/** Ask after a file's row is gone and before removing the file: a backup that is under way may still need it. */
export async function isBackupUnderWay({ db }: Context): Promise<boolean> {
  const holders = await db.query<unknown[]>(
    `SELECT FROM pg_locks JOIN pg_database d ON d.oid = database AND d.datname = current_database()
     WHERE locktype = 'advisory' AND (classid, objid) = (0, $1)`,
    [BACKUP_LOCK],
  );
  return holders.length > 0;
}
