import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ContentRow } from '../../../platform/publishing.ts';
import type { Translation } from '../../../platform/translation.ts';
import { Account } from '../../identity/index.ts';

@Entity('reading_plan')
export class ReadingPlan extends ContentRow {
  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  description!: Translation;

  /** One passage for each day. */
  @Column('text', { array: true })
  readings!: string[];
}

@Entity('reading_progress')
export class ReadingProgress {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;

  @Index()
  @ForeignKey(() => ReadingPlan, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  planId!: string;

  /** Counted from 1. */
  @Column('integer', { array: true })
  daysRead!: number[];

  @Column('timestamptz')
  updatedAt!: Date;
}
