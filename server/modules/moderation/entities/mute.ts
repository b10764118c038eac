import { Column, Entity, ForeignKey, Unique } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

/** The account may read the forum, and not write in it. */
@Entity('moderation_mute')
@Unique(['accountId', 'forum'])
export class Mute extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  /** A Forum's name. */
  @Column('text')
  forum!: string;

  /** Null lasts until a moderator lifts it. */
  @Column('timestamptz', { nullable: true })
  endsAt!: Date | null;
}
