import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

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
