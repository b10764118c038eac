import { ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import { EventDate } from '#modules/events';
import { Order, OrderLine, type OrderStatus } from '#modules/orders';

export const ORDER_SOURCES = ['site', 'office', 'walkUp'] as const;
export type OrderSource = (typeof ORDER_SOURCES)[number];

/** Changed only while its event is locked. Its number is called out at the counter, and starts from 1 on each date. */
@ChildEntity('fishFry')
@Index(['dateId', 'number'], { unique: true })
export class FishFryOrder extends Order {
  @ForeignKey(() => EventDate)
  @Column('uuid')
  dateId!: string;

  @Column('text')
  source!: OrderSource;

  @Column('integer')
  plates!: number;

  @Column('text', { nullable: true })
  pickupTime!: string | null;

  @Column('timestamptz', { nullable: true })
  pickedUpAt!: Date | null;

  /** The church changed the date after it was placed, so it can be cancelled even once orders have closed. */
  @Column('boolean', { default: false })
  wasMoved!: boolean;

  @Column('boolean', { default: false })
  isReminded!: boolean;
}

@ChildEntity('fishFry')
export class FishFryLine extends OrderLine {
  /** The item may have left the menu since. */
  @Column('uuid')
  itemId!: string;

  @Column('boolean')
  isPlate!: boolean;
}

export const STAGES = ['held', 'confirmed', 'cancelled', 'abandoned'] as const;
export type Stage = (typeof STAGES)[number];

export const CONFIRMED: OrderStatus[] = ['open', 'completed'];

/** The fish fry's own words for how an order stands. */
export function stageOf({ status }: Order): Stage {
  if (status === 'cancelled' || status === 'abandoned') return status;
  return status === 'checkout' ? 'held' : 'confirmed';
}

export const nameOf = ({ firstName, lastName }: Order): string => `${firstName} ${lastName}`.trim();
