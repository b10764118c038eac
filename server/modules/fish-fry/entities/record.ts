import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { EventDate } from '#modules/events';
import { Image } from '#modules/media';
import { StoredRow } from '#platform/database/stored-row.ts';

/** What was sold on paper, or before the site existed. It has its date's id, and adds to that date's orders. */
@Entity('fish_fry_paper_totals')
export class PaperTotals {
  @ForeignKey(() => EventDate, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  id!: string;

  @Column('integer')
  orders!: number;

  @Column('integer')
  plates!: number;

  @Column('integer')
  cashCents!: number;

  @Column('integer')
  onlineCents!: number;
}

/** The volunteers' link is made from its id, so deleting the row ends the link. */
@Entity('fish_fry_counter')
export class Counter extends StoredRow {
  @ForeignKey(() => EventDate, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  dateId!: string;
}

@Entity('fish_fry_photo')
export class FishFryPhoto extends StoredRow {
  @Index()
  @ForeignKey(() => EventDate, { onDelete: 'CASCADE' })
  @Column('uuid')
  dateId!: string;

  @Index()
  @ForeignKey(() => Image)
  @Column('uuid')
  imageId!: string;
}
