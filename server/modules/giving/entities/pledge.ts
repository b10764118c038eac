import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Fund } from './fund.ts';

/** A promise to give. It holds no money: progress is read from the ledger. */
@Entity('pledge')
export class Pledge extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid')
  personId!: string;

  @ForeignKey(() => Fund)
  @Column('uuid')
  fundId!: string;

  @Column('integer')
  cents!: number;

  @Column('date')
  startsOn!: string;

  @Column('date')
  endsOn!: string;

  /** Gifts of everyone in the person's household count toward it. */
  @Column('boolean', { default: false })
  isForHousehold!: boolean;
}
