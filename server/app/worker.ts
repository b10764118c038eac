import { EventEmitter } from 'node:events';
import { Logger, parseCronItems, run, type RunnerOptions, type Task, type WorkerEvents } from 'graphile-worker';
import { systemContext, type Services } from '#platform/context.ts';
import { LANE_WORKERS, type JobHandler } from '#platform/jobs/jobs.ts';
import { scrub } from '#platform/logging/scrub.ts';
import type { Teardown } from '#platform/teardown.ts';
import { watchLockedJobs } from './locked-jobs.ts';

const allJobs = ({ modules }: Services): JobHandler[] => modules.flatMap(({ jobs = [] }) => jobs);

/** A job's own failure is already logged by its task. */
const isQueueError = (level: string, message: string): boolean =>
  level === 'error' && !message.startsWith('Failed task');

export function workerOptions(services: Services, jobs = allJobs(services)): RunnerOptions {
  const tasks = jobs.map(({ name, run: handle }): [string, Task] => [
    name,
    async (payload, { job }) => {
      const ctx = { ...systemContext(services, name), log: services.log.child({ job: name, jobId: job.id }) };
      const isLast = job.attempts >= job.max_attempts;
      await handle(ctx, payload as never, { isLast }).catch((err: unknown) => {
        ctx.log[isLast ? 'error' : 'warn']({ err, attempt: job.attempts }, 'A job failed');
        throw err;
      });
    },
  ]);
  return {
    pgPool: services.sidePool,
    taskList: Object.fromEntries(tasks),
    noHandleSignals: true,
    useNodeTime: true,
    logger: new Logger(
      () => (level, message) => services.log[isQueueError(String(level), message) ? 'warn' : 'debug'](scrub(message)),
    ),
  };
}

export async function startWorker(services: Services, teardown: Teardown): Promise<void> {
  const events = new EventEmitter() as WorkerEvents;
  watchLockedJobs(services, events, teardown);
  for (const [laneName, concurrency] of Object.entries(LANE_WORKERS)) {
    const jobs = allJobs(services).filter(({ lane = 'general' }) => lane === laneName);
    const schedules = jobs.flatMap(({ name, schedule }) => (schedule ? { task: name, match: schedule } : []));
    const parsedCronItems = parseCronItems(schedules);
    const runner = await run({ ...workerOptions(services, jobs), events, concurrency, parsedCronItems });
    teardown.add(() => runner.stop());
  }
}
