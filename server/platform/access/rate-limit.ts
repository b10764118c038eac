import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { Column, Entity, LessThan, PrimaryColumn } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';

/** The table that rate-limiter-flexible expects. */
@Entity('rate_limit')
export class RateLimitRow {
  @PrimaryColumn('varchar', { length: 255 })
  key!: string;

  @Column('integer', { default: 0 })
  points!: number;

  @Column('bigint', { nullable: true })
  expire!: string | null;
}

export interface RateLimit {
  name: string;
  attempts: number;
  minutes: number;
}

function limiter({ sidePool }: Context, { name, attempts, minutes }: RateLimit): RateLimiterPostgres {
  return new RateLimiterPostgres({
    storeClient: sidePool,
    storeType: 'pool',
    tableName: 'rate_limit',
    tableCreated: true,
    clearExpiredByTimeout: false,
    keyPrefix: name,
    points: attempts,
    duration: minutes * 60,
  });
}

const keyOf = ({ keyring }: Context, subject: string): string => keyring.fingerprint('rate-limit', subject);

export type Counter = [limit: RateLimit, subject: string, attempts?: number];

/**
 * Counts one attempt, or as many as given, against each in turn, and stops at the first that is used up. Zero when none is.
 * It counts on a connection of its own, so that a rollback cannot erase it.
 */
export async function minutesToWait(ctx: Context, counters: Counter[]): Promise<number> {
  try {
    for (const [limit, subject, attempts] of counters) await limiter(ctx, limit).consume(keyOf(ctx, subject), attempts);
    return 0;
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    return Math.max(1, Math.ceil(error.msBeforeNext / 60_000));
  }
}

export async function spendAttempt(ctx: Context, limit: RateLimit, subject: string): Promise<void> {
  const minutes = await minutesToWait(ctx, [[limit, subject]]);
  if (minutes) throw commonErrors.RATE_LIMITED(undefined, { minutes });
}

/** For work that is silently skipped past its limit, instead of refused. */
export async function hasAllowance(ctx: Context, limit: RateLimit, subject: string): Promise<boolean> {
  return (await minutesToWait(ctx, [[limit, subject]])) === 0;
}

export async function isUsedUp(ctx: Context, limit: RateLimit, subject: string): Promise<boolean> {
  return (await limiter(ctx, limit).get(keyOf(ctx, subject)))?.remainingPoints === 0;
}

/** Gives an attempt back, so that only failures count. */
export async function refundAttempt(ctx: Context, limit: RateLimit, subject: string): Promise<void> {
  await limiter(ctx, limit).reward(keyOf(ctx, subject));
}

export const sweepRateLimits: JobHandler = {
  name: 'rate-limit-sweep',
  schedule: '11 * * * *',
  run: async ({ db, now }) => {
    await db.delete(RateLimitRow, { expire: LessThan(String(now.getTime())) });
  },
};
