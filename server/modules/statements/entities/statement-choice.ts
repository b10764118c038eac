import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';

/** Holds from its year until a later choice, so that a marriage does not rewrite the years before it. */
@Entity('statement_choice')
export class StatementChoice extends StoredRow {
  @Index()
  @ForeignKey(() => Person)
  @Column('uuid')
  personId!: string;

  @Column('integer')
  year!: number;

  /** Null is a single statement. */
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  partnerId!: string | null;
}
