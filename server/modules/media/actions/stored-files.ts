import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';
import type { Context } from '#platform/context.ts';
import { isBackupUnderWay } from '#platform/database/backup-lock.ts';
import type { EntityClass } from '#platform/database/data-source.ts';
import { UserError } from '#platform/errors.ts';
import { defineJob, type Job, type JobHandler } from '#platform/jobs/jobs.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { mediaErrors } from '../errors.ts';

/** A storage failure is reported to the uploader as the site's, and its cause goes to the health page. */
export async function keepFile(ctx: Context, key: string, content: Buffer | Readable): Promise<void> {
  try {
    await ctx.storage.write(key, content);
  } catch (err) {
    if (err instanceof UserError) throw err;
    ctx.log.error({ err }, 'Storage refused a file');
    throw mediaErrors.STORAGE_REFUSED('file');
  }
}

const HOUR_MS = 60 * 60_000;
const DAY_MS = 24 * HOUR_MS;
const FOREIGN_KEY_VIOLATION = '23503';

export interface Removal {
  job: JobHandler;
  /** The id for a new file, which is removed if nothing refers to it a day later. */
  newId: (ctx: Context) => Promise<string>;
  release: (tx: Context, id: string | null) => Promise<void>;
}

/** A file is kept for as long as any foreign key refers to it. */
export function removalWhenUnused(jobName: string, entity: EntityClass, folder: string): Removal {
  const job: Job<{ id: string }> = defineJob(jobName, async (ctx, { id }: { id: string }) => {
    try {
      await ctx.db.delete(entity, { id });
    } catch (error) {
      if (systemErrorCode(error) === FOREIGN_KEY_VIOLATION) return;
      throw error;
    }
    if (await isBackupUnderWay(ctx)) return job.enqueue(ctx, { id }, { runAt: new Date(ctx.now.getTime() + HOUR_MS) });
    await ctx.storage.remove(`${folder}/${id}`);
  });
  return {
    job,
    async newId(ctx) {
      const id = randomUUID();
      await job.enqueue(ctx, { id }, { runAt: new Date(ctx.now.getTime() + DAY_MS) });
      return id;
    },
    async release(tx, id) {
      if (id) await job.enqueue(tx, { id });
    },
  };
}
