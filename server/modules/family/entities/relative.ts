import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Difference } from './detail-change.ts';

/** Someone whom a person trusts to act for them. It outlives its end, so that they still see what was done. */
@Entity('trusted_relative')
export class Relative extends StoredRow {
  /** Who is helped. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  /** As it was typed, and then as on the account that accepted. */
  @Column('text')
  name!: string;

  /** The email or phone that was invited. Empty once the relative has deleted their account. */
  @Index()
  @Column('text')
  address!: string;

  /** The person's own account, unless the office named the relative. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  namedById!: string | null;

  @Column('text', { nullable: true })
  namedByStaff!: string | null;

  /** The relative's account, once they have accepted. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('timestamptz', { nullable: true })
  endedAt!: Date | null;
}

/** One thing that a relative did for the person. */
@Entity('relative_act')
@Index(['relativeId', 'createdAt'])
export class RelativeAct extends StoredRow {
  @ForeignKey(() => Relative, { onDelete: 'CASCADE' })
  @Column('uuid')
  relativeId!: string;

  @Column('jsonb')
  title!: Bilingual;

  /** Only the person sees it. Staff see the title. */
  @Column('jsonb', { nullable: true })
  detail!: Bilingual | null;

  /** A correction has these in place of `detail`, so that a deleted custom field can be taken out. */
  @Column('jsonb', { nullable: true })
  differences!: Difference[] | null;
}
