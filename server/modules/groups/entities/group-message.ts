import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Group } from './group.ts';

/** What a leader sent to everyone, kept for those who take their notices only in the site. */
@Entity('group_message')
@Index(['groupId', 'createdAt', 'id'])
export class GroupMessage extends StoredRow {
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  authorId!: string;

  @Column('text')
  body!: string;
}
