import type { WorkerEvents } from 'graphile-worker';
import type { Services } from '#platform/context.ts';
import { listen } from '#platform/database/listen.ts';
import type { Teardown } from '#platform/teardown.ts';

const CHECK_MS = 5_000;
const GRACE_MS = 10_000;

const LOCKED_A_WHILE = `locked_at < now() - interval '${GRACE_MS} milliseconds'`;

const INTERRUPTED = `'The server stopped while this was running'`;

/**
 * A job that was cut off in its last attempt gets one more, or nothing would ever record how it ended.
 * Only one, in case the job itself is what kills the process.
 */
const RELEASE = `
  UPDATE graphile_worker._private_jobs SET locked_at = NULL, locked_by = NULL,
    attempts = attempts - (attempts >= max_attempts AND last_error IS DISTINCT FROM ${INTERRUPTED})::int,
    last_error = CASE WHEN attempts >= max_attempts THEN ${INTERRUPTED} ELSE last_error END`;

/** Each worker keeps a connection listening under its own name, so a lock with no such connection is a dead one's. */
const RELEASE_ORPHANS = `${RELEASE}
  WHERE ${LOCKED_A_WHILE} AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE query = 'LISTEN "' || locked_by || '"')`;

/** Locked by this process but not running: the database went away before their outcome was recorded. */
const RELEASE_FORGOTTEN = `${RELEASE}
  WHERE ${LOCKED_A_WHILE} AND locked_by = ANY($1) AND id <> ALL($2)`;

/** The queue by itself would leave such jobs locked for four hours. */
export function watchLockedJobs({ sidePool, log }: Services, events: WorkerEvents, teardown: Teardown): void {
  const pools: string[] = [];
  const busyUntil = new Map<string, number>();
  events.on('pool:create', ({ workerPool }) => {
    pools.push(workerPool.id);
    teardown.add(listen(sidePool, `"${workerPool.id}"`, () => undefined));
  });
  events.on('job:start', ({ job }) => busyUntil.set(job.id, Infinity));
  events.on('job:complete', ({ job }) => busyUntil.set(job.id, performance.now() + GRACE_MS));

  async function release(): Promise<void> {
    await sidePool.query(RELEASE_ORPHANS);
    for (const [id, until] of busyUntil) if (until < performance.now()) busyUntil.delete(id);
    await sidePool.query(RELEASE_FORGOTTEN, [pools, [...busyUntil.keys()]]);
  }
  const check = (): Promise<void> =>
    release().catch((err: unknown) => log.warn({ err }, 'Locked jobs were not checked'));
  let latest = check();
  const timer = setInterval(() => void (latest = check()), CHECK_MS);
  teardown.add(async () => {
    clearInterval(timer);
    await latest;
  });
}
