import { Column, Entity, ForeignKey, Index, TableInheritance } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

export const REPORT_REASONS = ['unkind', 'private', 'spam', 'other'] as const;
export type ReportReason = (typeof REPORT_REASONS)[number];

/** Each forum extends it with a `@ChildEntity` that refers to what was reported. */
@Entity('moderation_report')
@TableInheritance({ column: { type: 'text', name: 'type' } })
export class Report extends StoredRow {
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  reporterId!: string | null;

  @Column('text')
  reason!: ReportReason;

  @Column('text', { nullable: true })
  note!: string | null;

  /** The text as the reporter saw it, so that editing or deleting it hides nothing from a moderator. */
  @Column('text')
  quote!: string;

  @Column('timestamptz', { nullable: true })
  settledAt!: Date | null;
}
