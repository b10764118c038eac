import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** One step of the church's sequence. A first visit copies it into a follow-up, which later edits leave alone. */
@Entity('first_visit_step')
export class FirstVisitStep extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  title!: Translation;

  @Column('smallint')
  daysAfter!: number;

  /** Null for whoever has the visit. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  assigneeId!: string | null;
}
