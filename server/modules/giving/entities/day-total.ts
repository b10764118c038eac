import { Column, Entity, Index, PrimaryGeneratedColumn } from 'typeorm';

/**
 * The ledger's lines added up by their gift's day and their fund. A trigger writes it in the lines' own transaction.
 * Gifts recorded at the same moment may leave several rows for one day and fund, so always take the sum.
 */
@Entity('giving_day_total')
@Index(['givenOn', 'fundId'])
export class DayTotal {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Column('date')
  givenOn!: string;

  @Column('uuid')
  fundId!: string;

  @Column('bigint')
  cents!: string;

  @Column('integer')
  items!: number;
}
