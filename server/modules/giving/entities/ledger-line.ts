import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Correction } from './correction.ts';
import { Fund } from './fund.ts';
import { Gift } from './gift.ts';

/** Money into or out of one fund. It has no day or donor of its own: a reversal counts against its gift's. */
@Entity('ledger_line')
export class LedgerLine {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index()
  @ForeignKey(() => Gift)
  @Column('uuid')
  giftId!: string;

  @ForeignKey(() => Fund)
  @Column('uuid')
  fundId!: string;

  /** Null for the lines that the gift was recorded with. */
  @ForeignKey(() => Correction)
  @Column('uuid', { nullable: true })
  correctionId!: string | null;

  /** Negative in a reversal. */
  @Column('integer')
  cents!: number;

  /** A gift in kind has no value, so it counts 1 here, and its reversal -1. */
  @Column('smallint', { default: 0 })
  items!: number;
}
