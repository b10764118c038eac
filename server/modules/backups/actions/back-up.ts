import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { LessThan, Not } from 'typeorm';
import { churchDetails } from '#modules/church';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob, type Job, type JobHandler } from '#platform/jobs/jobs.ts';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { openStorage, removeAbandonedDrafts, writeWhole } from '#platform/providers/open-storage.ts';
import type { Storage } from '#platform/providers/storage.ts';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';
import { BackupRecord, type Reason } from '../entities/backup-record.ts';
import { snapshotOf } from '../snapshot.ts';

const KEPT_OF_OTHER_KINDS = 3;
const NIGHTLY_AT = '03:00';
const RECORD_DAYS = 400;

async function record({ db, now }: Context, reason: Reason, name: string, bytes: number): Promise<void> {
  const values = [now, reason, name, bytes];
  await db.query('INSERT INTO backup_record (created_at, reason, name, bytes) VALUES ($1, $2, $3, $4)', values);
}

async function prune(backups: Storage, reason: Reason, kept: number): Promise<void> {
  const names: string[] = [];
  for await (const name of backups.keys())
    if (new RegExp(`^first-faith-[\\dTZ-]+-${reason}\\.tar$`).test(name)) names.push(name);
  for (const name of names.sort().slice(0, -kept)) await backups.remove(name);
}

/** Makes a backup among the site's own, and only then drops the oldest of its kind. Returns where it is. */
export async function keepBackup(ctx: Context, reason: Exclude<Reason, 'file'>): Promise<string> {
  const { config, now } = ctx;
  const backups = await openStorage(config, 'backups');
  const name = `first-faith-${now.toISOString().slice(0, 19).replaceAll(':', '')}Z-${reason}.tar`;
  await removeAbandonedDrafts(resolve(config.dataDir, 'backups'));
  await backups.write(name, snapshotOf(ctx));
  const written = await backups.open(name);
  await record(ctx, reason, name, written?.size ?? 0);
  await prune(backups, reason, reason === 'nightly' ? config.nightlyBackups : KEPT_OF_OTHER_KINDS);
  return config.s3 ? `backups/${name} in the bucket` : resolve(config.dataDir, 'backups', name);
}

const causeOf = (error: unknown): string => systemErrorCode(error) ?? String(error);

export async function backUpToFile(ctx: Context, path: string): Promise<number> {
  await writeWhole(path, snapshotOf(ctx)).catch((error: unknown) => {
    throw new PlainError(
      `The backup could not be written to ${path} (${causeOf(error)}); choose a file in a folder that exists and has room.`,
    );
  });
  const { size } = await stat(path);
  await record(ctx, 'file', basename(path), size);
  await audit(ctx, basename(path));
  return size;
}

export async function backUpBeforeUpgrade(ctx: Context): Promise<void> {
  const place = await keepBackup(ctx, 'upgrade').catch((error: unknown) => {
    throw new PlainError(
      `The backup before this upgrade failed (${causeOf(error)}), so nothing was changed; make room for it and start again.`,
    );
  });
  ctx.log.info({ place }, 'Backed up before upgrading the database');
}

export const manualBackup: Job<object> = {
  ...defineJob('backup-now', async (ctx) => void (await keepBackup(ctx, 'manual'))),
  lane: 'bulk',
};

export async function isBackupDue({ db }: Context): Promise<boolean> {
  const queued =
    'SELECT FROM graphile_worker.jobs WHERE task_identifier = $1 AND (attempts < max_attempts OR locked_at IS NOT NULL)';
  return (await db.query<unknown[]>(queued, [manualBackup.name])).length > 0;
}

export async function startBackup(ctx: Context): Promise<void> {
  if (!(await isBackupDue(ctx))) await manualBackup.enqueue(ctx, {}, { key: manualBackup.name, maxAttempts: 1 });
}

export function lastBackup({ db }: Context): Promise<BackupRecord | null> {
  return db.findOne(BackupRecord, { where: { reason: Not('restore') }, order: { createdAt: 'DESC' } });
}

async function backUpIfDue(ctx: Context): Promise<void> {
  const { db, now, config } = ctx;
  const { timeZone } = await churchDetails(ctx);
  const due = instantOf(dayAt(now, timeZone), NIGHTLY_AT, timeZone);
  const previous = await db.findOne(BackupRecord, { where: { reason: 'nightly' }, order: { createdAt: 'DESC' } });
  if (config.nightlyBackups === 0 || now < due || (previous && previous.createdAt >= due)) return;
  await keepBackup(ctx, 'nightly');
  await db.delete(BackupRecord, { createdAt: LessThan(new Date(now.getTime() - RECORD_DAYS * 86_400_000)) });
}

/** Asked every hour, so that a machine that is off at night makes up for it in the morning. */
export const nightlyBackup: JobHandler = {
  name: 'backup-nightly',
  schedule: '7 * * * *',
  lane: 'bulk',
  // Hours that were missed run together, and a copy from each would push out the earlier nights'.
  run: (ctx) =>
    inTransaction(ctx, async (tx) => {
      const [{ isFree }] = await tx.db.query<[{ isFree: boolean }]>(
        `SELECT pg_try_advisory_xact_lock(hashtextextended('backup-nightly', 0)) AS "isFree"`,
      );
      if (isFree) await backUpIfDue(ctx);
    }),
};
