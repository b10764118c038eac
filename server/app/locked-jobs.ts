import type { WorkerEvents } from 'graphile-worker';
import type { Services } from '#platform/context.ts';
import { listen } from '#platform/database/listen.ts';
import type { Teardown } from '#platform/teardown.ts';

const CHECK_MS = 5_000;
const GRACE_MS = 10_000;

const LOCKED_A_WHILE = `locked_at < now() - interval '${GRACE_MS} milliseconds'`;

/** Each worker keeps a connection listening under its own name, so a lock with no such connection is a dead one's. */
const RELEASE_ORPHANS = `
  SELECT graphile_worker.force_unlock_workers(array_agg(DISTINCT locked_by)) FROM graphile_worker.jobs
  WHERE ${LOCKED_A_WHILE} AND NOT EXISTS (SELECT FROM pg_stat_activity WHERE query = 'LISTEN "' || locked_by || '"')`;

/** Ours, though we are not running them: the database went away before their outcome was recorded. */
const RELEASE_FORGOTTEN = `
  UPDATE graphile_worker._private_jobs SET locked_at = NULL, locked_by = NULL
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
  let latest: Promise<void> | undefined;
  const check = setInterval(() => {
    latest = release().catch((err: unknown) => log.warn({ err }, 'Locked jobs were not checked'));
  }, CHECK_MS);
  teardown.add(async () => {
    clearInterval(check);
    await latest;
  });
}
