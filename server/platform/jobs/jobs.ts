import type { Context } from '#platform/context.ts';

export interface Attempt {
  isLast: boolean;
}

/** Each lane has workers of its own, so a job never waits for one in another lane. The numbers are per process. */
export const LANE_WORKERS = { general: 4, codes: 2, bulk: 3 };
export type Lane = keyof typeof LANE_WORKERS;

/** A job may run twice, so its handler must be safe to repeat. Throwing retries it with growing pauses. */
export interface JobHandler {
  name: string;
  /** A crontab time in UTC, for a job that runs by itself. */
  schedule?: string;
  lane?: Lane;
  run: (ctx: Context, payload: never, attempt: Attempt) => Promise<void>;
}

interface JobOptions {
  runAt?: Date;
  /** Lower runs first. */
  priority?: number;
  maxAttempts?: number;
  /** A later job with the same key replaces one that has not started. */
  key?: string;
}

export interface Job<Payload> extends JobHandler {
  /** Commits or rolls back with the context's transaction. */
  enqueue: (ctx: Context, payload: Payload, options?: JobOptions) => Promise<void>;
}

function enqueuer<Payload>(name: string): Job<Payload>['enqueue'] {
  return async (ctx, payload, options = {}) => {
    await ctx.db.query(
      `SELECT graphile_worker.add_job($1, $2::json, run_at => $3, priority => $4, max_attempts => $5, job_key => $6)`,
      [name, JSON.stringify(payload), options.runAt ?? ctx.now, options.priority, options.maxAttempts, options.key],
    );
  };
}

export function defineJob<Payload extends object>(
  name: string,
  run: (ctx: Context, payload: Payload, attempt: Attempt) => Promise<void>,
): Job<Payload> {
  return { name, run, enqueue: enqueuer(name) };
}

/** An event for a higher module, which the publisher cannot import. */
export interface DomainEvent<Payload> {
  publish: Job<Payload>['enqueue'];
  /** The listening module puts the result among its jobs. An event has one handler. */
  handledBy: (run: (ctx: Context, payload: Payload) => Promise<void>) => JobHandler;
}

export function defineEvent<Payload extends object>(name: string): DomainEvent<Payload> {
  return { publish: enqueuer(name), handledBy: (run) => ({ name, run }) };
}
