import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import type { StatementWay } from './statement-issue.ts';

export const RUN_STATUSES = ['running', 'done', 'failed'] as const;

/** One "email all" or "print all". It is deleted with its file after a week. */
@Entity('statement_run')
export class StatementRun extends StoredRow {
  @Column('integer')
  year!: number;

  @Column('text')
  way!: StatementWay;

  @Column('text', { default: 'running' })
  status!: (typeof RUN_STATUSES)[number];

  /** The language of the cover sheet. */
  @Column('text')
  language!: Language;

  @Column('text', { array: true, select: false })
  donorIds!: string[];

  @Column('integer')
  total!: number;

  /** For email, it advances in the transaction that queues the messages, so no restart can send one twice. */
  @Column('integer', { default: 0 })
  done!: number;
}
