import { ChildEntity, Column, ForeignKey, Generated, Index } from 'typeorm';
import { Occurrence, Series, type Calendar } from '#modules/scheduling';
import { Opportunity } from './opportunity.ts';

/** It starts and ends on one day. */
@ChildEntity('shift')
@Index(['opportunityId', 'day'])
export class Shift extends Occurrence {
  declare startTime: string;
  declare endTime: string;

  @ForeignKey(() => Opportunity, { onDelete: 'CASCADE' })
  @Column('uuid')
  opportunityId!: string;

  @Column('integer')
  places!: number;
}

@ChildEntity('shift')
export class ShiftSeries extends Series {
  @Index()
  @ForeignKey(() => Opportunity, { onDelete: 'CASCADE' })
  @Column('uuid')
  opportunityId!: string;

  /** Shared by the shifts that were added together, however their series is split. They are changed together. */
  @Generated('uuid')
  @Column('uuid')
  batchId!: string;
}

/** Every series of shifts ends within its horizon, so none is ever extended. */
export const SHIFT_CALENDAR: Calendar<Shift> = {
  occurrence: Shift,
  series: ShiftSeries,
  owner: 'opportunityId',
  daysAhead: 366,
};
