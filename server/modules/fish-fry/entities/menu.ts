import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ChurchEvent, type PaymentChoice } from '#modules/events';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';

/** How a fish fry takes orders. It has its event's id, and holds for each of the event's dates. */
@Entity('fish_fry_menu')
export class Menu {
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer', { default: 1 })
  version!: number;

  @Column('integer', { default: 30 })
  pickupMinutes!: number;

  /** What the kitchen can have ready for one pickup time. */
  @Column('integer', { nullable: true })
  platesPerPickup!: number | null;

  /** With null, orders are taken until the last pickup time. */
  @Column('integer', { nullable: true })
  closesHoursBefore!: number | null;

  @Column('text', { default: 'either' })
  paymentChoice!: PaymentChoice;
}

@Entity('fish_fry_item')
export class MenuItem extends StoredRow {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  name!: Translation;

  @Column('jsonb')
  description!: Translation;

  @Column('integer')
  priceCents!: number;

  /** False for a drink or a dessert. */
  @Column('boolean')
  isPlate!: boolean;

  /** How many can be sold on each date. */
  @Column('integer', { nullable: true })
  stock!: number | null;
}
