import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';

export type ChildDetails = Pick<
  Person,
  'firstName' | 'lastName' | 'birthDate' | 'gender' | 'graduationYear' | 'allergies'
>;

/**
 * A child whom a parent added, and who may be on record already outside the household. Until the office decides, the
 * parent sees it as any other child, so typing a name neither doubles a record nor shows that there is one.
 */
@Entity('child_claim')
export class ChildClaim extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  parentId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('jsonb')
  details!: ChildDetails;
}
