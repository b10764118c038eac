import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Post } from './post.ts';

export const REPORT_REASONS = ['unkind', 'private', 'spam', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

@Entity('discussion_report')
export class Report extends StoredRow {
  @Index()
  @ForeignKey(() => Post, { onDelete: 'CASCADE' })
  @Column('uuid')
  postId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  reporterId!: string | null;

  @Column('text')
  reason!: ReportReason;

  @Column('text', { nullable: true })
  note!: string | null;

  /** The post as the reporter saw it, so that editing or deleting it hides nothing from a moderator. */
  @Column('text')
  quote!: string;

  @Column('timestamptz', { nullable: true })
  settledAt!: Date | null;
}
