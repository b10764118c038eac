import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/**
 * The ledger's lines added up by donor, month and fund, so that a list need not read every gift. Triggers keep it as
 * lines are added and as gifts change donor, which is all that a merge or an erasure does to them. Always take the sum.
 */
@Entity('giving_donor_total')
@Index(['month', 'donorId'])
export class DonorTotal {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  /** The gifts' `personId`. */
  @Column('uuid')
  donorId!: string;

  /** Its first day. */
  @Column('date')
  month!: string;

  @Column('uuid')
  fundId!: string;

  @Column('bigint')
  cents!: string;

  @Column('integer')
  items!: number;
}
