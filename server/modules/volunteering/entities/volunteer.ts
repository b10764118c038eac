import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Shift } from './shift.ts';

/** One place on one shift. The name and addresses are copies, so a coordinator never reads the office's record. */
@Entity('volunteer')
@Index(['shiftId', 'accountId'], { unique: true })
export class Volunteer extends StoredRow {
  @ForeignKey(() => Shift, { onDelete: 'CASCADE' })
  @Column('uuid')
  shiftId!: string;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid')
  personId!: string;

  /** Null for someone whom the office added. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('boolean', { default: false })
  isReminded!: boolean;
}
