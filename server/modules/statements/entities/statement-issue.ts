import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';

export const STATEMENT_WAYS = ['email', 'print'] as const;
export type StatementWay = (typeof STATEMENT_WAYS)[number];

/** A record that a statement was sent, and what it said. A joint one has a row for each spouse. */
@Entity('statement_issue')
export class StatementIssue extends StoredRow {
  @Generated('increment')
  @Column('integer')
  sequence!: number;

  @Index()
  @Column('integer')
  year!: number;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** A keyed hash of a guest's email. */
  @Column('text', { nullable: true })
  guestKey!: string | null;

  @Column('text')
  way!: StatementWay;

  @Column('text')
  fingerprint!: string;

  @Column('uuid', { array: true })
  messageIds!: string[];
}
