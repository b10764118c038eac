import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

/** Another adult who was seen to have an account's address. Taking it off his record does not stop him reading it. */
@Entity('address_sharer')
export class AddressSharer extends StoredRow {
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  @Column('text')
  address!: string;

  /** Null when he has no record, or no longer has one. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;
}
