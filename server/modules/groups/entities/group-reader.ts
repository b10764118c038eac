import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { Group } from './group.ts';

/**
 * An account that a prayer or topic was shared with as one of a group. Staff can put anyone on a roster, and link any
 * account to someone on it, so being in the group today does not open what it shared before.
 */
@Entity('group_reader')
@Index(['accountId', 'groupId'])
export class GroupReader {
  /** The id of the prayer or topic. */
  @PrimaryColumn('uuid')
  itemId!: string;

  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  accountId!: string;

  @Index()
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  groupId!: string;
}
