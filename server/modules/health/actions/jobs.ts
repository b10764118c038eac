import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { scrub } from '#platform/logging/scrub.ts';

export const FAILED_JOBS_SHOWN = 50;

const FAILED = 'last_error IS NOT NULL AND locked_at IS NULL';
const WAITING = 'run_at <= $1 AND attempts < max_attempts AND locked_at IS NULL';

export interface QueueDepth {
  waiting: number;
  failed: number;
  oldestMinutes: number;
}

export async function queueDepth({ db, now }: Context): Promise<QueueDepth> {
  const [depth] = await db.query<[QueueDepth]>(
    `SELECT count(*) FILTER (WHERE ${WAITING})::int AS waiting, count(*) FILTER (WHERE ${FAILED})::int AS failed,
       coalesce(extract(epoch FROM $1 - min(run_at) FILTER (WHERE ${WAITING})) / 60, 0)::int AS "oldestMinutes"
     FROM graphile_worker.jobs`,
    [now],
  );
  return depth;
}

interface FailedJob {
  id: string;
  name: string;
  createdAt: Date;
  attempts: number;
  nextAttemptAt: Date | null;
  error: string;
}

/** Permanently failed jobs come first. A job's payload is never shown. */
export async function failedJobs({ db }: Context): Promise<FailedJob[]> {
  const jobs = await db.query<FailedJob[]>(
    `SELECT id::text, task_identifier AS name, attempts, last_error AS error, created_at AS "createdAt",
       CASE WHEN attempts < max_attempts THEN run_at END AS "nextAttemptAt"
     FROM graphile_worker.jobs WHERE ${FAILED} ORDER BY attempts < max_attempts, updated_at DESC LIMIT $1`,
    [FAILED_JOBS_SHOWN],
  );
  return jobs.map((job) => ({ ...job, error: scrub(job.error) }));
}

function settle(ctx: Context, id: string, statement: string, values: unknown[] = []): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const query = `SELECT task_identifier AS name FROM graphile_worker.jobs WHERE id::text = $1 AND ${FAILED}`;
    const [job] = await tx.db.query<{ name: string }[]>(query, [id]);
    await audit(tx, found(job).name);
    await tx.db.query(statement, [[id], ...values]);
  });
}

export function retryJob(ctx: Context, id: string): Promise<void> {
  return settle(ctx, id, 'SELECT graphile_worker.reschedule_jobs($1, run_at => $2, attempts => 0)', [ctx.now]);
}

export function discardJob(ctx: Context, id: string): Promise<void> {
  return settle(ctx, id, 'SELECT graphile_worker.complete_jobs($1)');
}
