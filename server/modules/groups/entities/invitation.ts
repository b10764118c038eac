import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Group } from './group.ts';

/** To an address rather than a person, so that inviting tells a leader nothing about whose it is. */
@Entity('group_invitation')
@Unique(['groupId', 'address'])
export class Invitation extends StoredRow {
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;

  /** An email address or an E.164 phone. Whoever has proved it can accept. */
  @Index()
  @Column('text')
  address!: string;

  /** The leader who sent it, whose view of the group's earlier prayers and topics comes with it. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  hostId!: string | null;

  @Column('timestamptz')
  expiresAt!: Date;
}
