import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Opportunity } from './opportunity.ts';

/** Its times are on the church's wall clock. Lock the row before counting its places. */
@Entity('volunteer_shift')
@Index(['opportunityId', 'day'])
export class Shift extends StoredRow {
  @ForeignKey(() => Opportunity, { onDelete: 'CASCADE' })
  @Column('uuid')
  opportunityId!: string;

  @Column('date')
  day!: string;

  @Column('text')
  startTime!: string;

  @Column('text')
  endTime!: string;

  @Column('integer')
  places!: number;
}
