import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Column, Entity, Index, PrimaryColumn, type EntityManager } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineErrors } from '#platform/errors.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';

const KEY_HOURS = 24;
const LEASE_MS = 4000;
const LONGEST_WAIT_MS = 30_000;
const POLL_MS = 100;

const LEASE_END = `now() + interval '${LEASE_MS} milliseconds'`;

export const idempotencyErrors = defineErrors({
  IDEMPOTENCY_KEY_INVALID: {
    en: 'Use an Idempotency-Key of {min} to {max} characters, such as a random UUID.',
    es: 'Use una Idempotency-Key de {min} a {max} caracteres, como un UUID aleatorio.',
  },
  IDEMPOTENCY_KEY_REUSED: {
    en: 'This Idempotency-Key was used for a different request.',
    es: 'Esta Idempotency-Key ya se usó para otra solicitud.',
  },
  STILL_RUNNING: {
    en: 'We are still working on this. Try again in a moment: it will not be done twice.',
    es: 'Todavía lo estamos procesando. Inténtelo de nuevo en un momento: no se hará dos veces.',
  },
  ALREADY_RECEIVED: {
    en: 'We had already received this, so it was not repeated. Check the result before you send it again.',
    es: 'Ya lo habíamos recibido, así que no se repitió. Revise el resultado antes de enviarlo otra vez.',
  },
});

/** A mutation that was sent with an `Idempotency-Key`. Neither the key nor the request is stored, only their digests. */
@Entity('idempotency_key')
export class IdempotencyKey {
  /** Of the caller and the key together. */
  @PrimaryColumn('text')
  id!: string;

  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text')
  requestDigest!: string;

  /** The copy of the request that may write. */
  @Column('uuid')
  attempt!: string;

  /** A heartbeat, renewed while that copy runs, so that a crash is noticed. */
  @Column('timestamptz')
  leaseEndsAt!: Date;

  /** Commits with the mutation's first write. From then on it never runs again. */
  @Column('boolean', { default: false })
  hasWritten!: boolean;

  @Column('text', { nullable: true })
  sealedAnswer!: string | null;

  @Column('timestamptz', { nullable: true })
  answerExpiresAt!: Date | null;

  @Index()
  @Column('timestamptz')
  createdAt!: Date;
}

/** A lease on a request, which only one of its copies holds at a time. */
export class Claim {
  private readonly renewal: NodeJS.Timeout;

  constructor(
    private readonly ctx: Context,
    private readonly own: [id: string, attempt: string],
  ) {
    const renew = `UPDATE idempotency_key SET lease_ends_at = ${LEASE_END} WHERE id = $1 AND attempt = $2`;
    // A missed renewal is harmless: `markWritten` fails for a copy that lost its lease.
    this.renewal = setInterval(() => void ctx.sidePool.query(renew, own).catch(() => undefined), LEASE_MS / 4).unref();
  }

  /** The last statement of the transaction, so that the row is locked only briefly and after every other. */
  async markWritten(db: EntityManager): Promise<void> {
    const [id, attempt] = this.own;
    const { affected } = await db.update(IdempotencyKey, { id, attempt }, { hasWritten: true });
    if (!affected) throw idempotencyErrors.STILL_RUNNING();
  }

  /** Stores the answer of a request that wrote something. One that wrote nothing releases its key. */
  async finish(answer: { sealed: string; expiresAt: Date } | undefined): Promise<void> {
    clearInterval(this.renewal);
    await this.ctx.sidePool.query(
      `WITH unused AS (DELETE FROM idempotency_key WHERE id = $1 AND attempt = $2 AND NOT has_written)
       UPDATE idempotency_key SET sealed_answer = $3, answer_expires_at = $4, lease_ends_at = now()
       WHERE id = $1 AND attempt = $2 AND has_written`,
      [...this.own, answer?.sealed, answer?.expiresAt],
    );
  }
}

const CLAIM = `
  INSERT INTO idempotency_key AS earlier (id, attempt, request_digest, created_at, account_id, lease_ends_at)
  VALUES ($1, $2, $3, $4, $5, ${LEASE_END})
  ON CONFLICT (id) DO UPDATE SET attempt = $2, lease_ends_at = ${LEASE_END}
  WHERE NOT earlier.has_written AND earlier.lease_ends_at <= now() AND earlier.request_digest = $3`;

const EARLIER = `
  SELECT request_digest AS "requestDigest", has_written AND lease_ends_at <= now() OR sealed_answer IS NOT NULL AS "isOver",
    CASE WHEN answer_expires_at > $2 THEN sealed_answer END AS "sealedAnswer"
  FROM idempotency_key WHERE id = $1`;

type Earlier = Pick<IdempotencyKey, 'requestDigest' | 'sealedAnswer'> & { isOver: boolean };

/** Returns the lease, or an earlier copy's stored answer. Waits while another copy is running. */
export async function claimKey(ctx: Context, id: string, requestDigest: string): Promise<Claim | string | null> {
  const attempt = randomUUID();
  for (let waited = 0; waited < LONGEST_WAIT_MS; waited += POLL_MS) {
    const { rowCount } = await ctx.sidePool.query(CLAIM, [id, attempt, requestDigest, ctx.now, ctx.actor.accountId]);
    if (rowCount) return new Claim(ctx, [id, attempt]);
    const [earlier] = (await ctx.sidePool.query<Earlier>(EARLIER, [id, ctx.now])).rows;
    if (earlier && earlier.requestDigest !== requestDigest) throw idempotencyErrors.IDEMPOTENCY_KEY_REUSED();
    if (earlier?.isOver) return earlier.sealedAnswer;
    await setTimeout(POLL_MS);
  }
  throw idempotencyErrors.STILL_RUNNING();
}

/**
 * Drops the stored answers of accounts that lose a right which their token does not show. With no accounts it drops
 * all, as an erasure must, since encrypted answers cannot be searched. The keys stay, so nothing runs twice.
 */
export async function forgetAnswers({ sidePool }: Context, accountIds?: string[]): Promise<void> {
  // Apart from the caller's transaction, which could otherwise deadlock with another over these rows.
  await sidePool.query(
    `UPDATE idempotency_key SET sealed_answer = NULL
     WHERE sealed_answer IS NOT NULL AND ($1::uuid[] IS NULL OR account_id = ANY($1))`,
    [accountIds],
  );
}

export const sweepIdempotencyKeys: JobHandler = {
  name: 'idempotency-key-sweep',
  schedule: '13 * * * *',
  run: async ({ db, now }) => {
    await db.query('DELETE FROM idempotency_key WHERE created_at < $1', [new Date(+now - KEY_HOURS * 3_600_000)]);
    await db.query(
      'UPDATE idempotency_key SET sealed_answer = NULL WHERE sealed_answer IS NOT NULL AND answer_expires_at <= $1',
      [now],
    );
  },
};
