import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

@Entity('image')
export class Image extends StoredRow {
  @Column('integer')
  width!: number;

  @Column('integer')
  height!: number;

  /** The stored sizes, smallest first. */
  @Column('integer', { array: true })
  widths!: number[];

  @Column('text')
  color!: string;
}
