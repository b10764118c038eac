import { Column, Entity, ForeignKey } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

/** The account may read discussions, and write in none. */
@Entity('discussion_mute')
export class Mute extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  accountId!: string;

  @Column('timestamptz')
  endsAt!: Date;
}
