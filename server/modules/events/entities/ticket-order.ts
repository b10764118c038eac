import { ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import { Order, OrderLine } from '#modules/orders';
import { Registration } from './registration.ts';

/** The money of a priced RSVP, from when it first has seats. It has the RSVP's id, so one link opens both. */
@ChildEntity('ticket')
export class TicketOrder extends Order {
  @Index()
  @ForeignKey(() => Registration, { onDelete: 'CASCADE' })
  @Column('uuid')
  signupId!: string;
}

/** An order has one, for all of its seats. */
@ChildEntity('ticket')
export class TicketLine extends OrderLine {}
