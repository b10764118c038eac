import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { HistoryScope } from '../history-scopes.ts';
import { Person } from './person.ts';

/** The details of a record that decide where its history goes. */
export const ROUTING_DETAILS = ['email', 'phone', 'postal', 'household'] as const;
export type RoutingDetail = (typeof ROUTING_DETAILS)[number];

/**
 * `identity`: nobody with the scope has said that the name belongs with the record's addresses and accounts. It holds
 * only what others file under the record.
 * Two hold nothing by themselves. `signIn` passes to any account that is later linked by its address, and `spelling`
 * keeps the name from before a correction, so that many small ones cannot add up to another person's.
 */
type HoldKind = RoutingDetail | 'account' | 'identity' | 'signIn' | 'spelling';

/**
 * `shared`: the others who had the address lost it, or stopped counting as living adults.
 * `signUp`: the name came from an account or a public form, whose addresses only their holder can prove.
 */
export type HoldCause = 'entry' | 'signUp' | 'edit' | 'import' | 'merge' | 'link' | 'unlink' | 'shared';

/** A name, an address or a link made by someone who lacks `scope`. It reaches none of that history until a holder confirms. */
@Entity('record_hold')
export class RecordHold extends StoredRow {
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  /** Shared by the holds that one action put on one record, which are confirmed together. */
  @Index()
  @Column('uuid')
  changeId!: string;

  @Column('text')
  scope!: HistoryScope;

  @Column('text')
  kind!: HoldKind;

  @Column('text')
  cause!: HoldCause;

  /** The address, or the household's id. Null for one that was removed, and for an account. */
  @Column('text', { nullable: true })
  value!: string | null;

  /** The last value that was vouched for. Going back to an address ends its hold, but not to a name. */
  @Column('text', { nullable: true })
  previous!: string | null;

  /** The table is named, not imported, because accounts stand above this module. */
  @Index()
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text')
  changedBy!: string;

  /** After a merge, the name and an address of each of the two records. */
  @Column('text', { nullable: true })
  mergedNames!: string | null;

  /** A holder of the scope said that it is wrong. It still holds, and no longer waits. */
  @Column('boolean', { default: false })
  isRefused!: boolean;
}
