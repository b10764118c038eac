import { Column, DeleteDateColumn, Entity, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

@Entity('household')
@Index('household_by_name_idx', { synchronize: false })
export class Household extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  name!: string;

  /** How letters and labels address them. Null follows the adults' names. */
  @Column('text', { nullable: true })
  greeting!: string | null;

  @Column('text', { nullable: true })
  street!: string | null;

  @Column('text', { nullable: true })
  city!: string | null;

  @Column('text', { nullable: true })
  region!: string | null;

  @Column('text', { nullable: true })
  postalCode!: string | null;

  /** As a person's. */
  @Column({ type: 'text', array: true, default: '{}', select: false, insert: false, update: false })
  formerValues?: string[];

  /** Only deleted donors live there, and it is kept for their statements. */
  @DeleteDateColumn({ type: 'timestamptz' })
  deletedAt!: Date | null;
}
