import type pg from 'pg';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { digest } from '#platform/access/secrets.ts';

export const FAULT_SOURCES = ['server', 'browser'] as const;

/** Each source keeps its own, so that reports from browsers, which anyone can send, cannot push out the server's. */
export const FAULTS_KEPT = 50;

/** One kind of unexpected error, however often it has happened. */
@Entity('fault')
export class Fault {
  @PrimaryColumn('text')
  id!: string;

  @Column('text')
  source!: (typeof FAULT_SOURCES)[number];

  @Column('text')
  message!: string;

  /** The page, field or job. */
  @Column('text')
  place!: string;

  @Column('text', { nullable: true })
  stack!: string | null;

  @Column('text', { nullable: true })
  requestId!: string | null;

  @Column('integer', { default: 1 })
  count!: number;

  @Column('timestamptz')
  lastSeenAt!: Date;
}

export type FaultReport = Omit<Fault, 'id' | 'count' | 'lastSeenAt'>;

/** Give it scrubbed text. It commits apart, since the failing request is being rolled back. */
export async function recordFault(
  pool: pg.Pool,
  { source, message, place, stack, requestId }: FaultReport,
): Promise<void> {
  await pool.query(
    `INSERT INTO fault (id, source, message, place, stack, request_id, last_seen_at) VALUES ($1, $2, $3, $4, $5, $6, $7)
     ON CONFLICT (id) DO UPDATE SET count = fault.count + 1, request_id = $6, last_seen_at = $7`,
    [digest([source, message, place].join()), source, message, place, stack, requestId, new Date()],
  );
  await pool.query(
    'DELETE FROM fault WHERE id IN (SELECT id FROM fault WHERE source = $1 ORDER BY last_seen_at DESC OFFSET $2)',
    [source, FAULTS_KEPT],
  );
}
