import { Column, Entity, PrimaryColumn } from 'typeorm';

/** How far the periodic check has read Stripe's events. One row. */
@Entity('payment_event_cursor')
export class EventCursor {
  @PrimaryColumn('integer')
  id!: number;

  @Column('timestamptz')
  readUntil!: Date;
}
