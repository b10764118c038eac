import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

/** Another adult who was seen to have the address of an account or a record. Taking it off his record does not stop him reading it. */
@Entity('address_sharer')
export class AddressSharer extends StoredRow {
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  /** In place of an account: the record that kept the address when he lost it. She may have no account yet. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  keeperId!: string | null;

  @Index()
  @Column('text')
  address!: string;

  /** Null when he has no record, or no longer has one. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;
}
