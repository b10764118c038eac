import { ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import { Occurrence, Series, type Calendar } from '#modules/scheduling';
import { ChurchEvent } from './event.ts';

/** One meeting of an event. Without a series it has left the calendar, and is cancelled. */
@ChildEntity('event')
export class EventDate extends Occurrence {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;
}

@ChildEntity('event')
export class EventSeries extends Series {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;
}

export const EVENT_CALENDAR: Calendar<EventDate> = {
  occurrence: EventDate,
  series: EventSeries,
  owner: 'eventId',
  daysAhead: 2 * 366,
};
