import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { HistoryScope } from '../history-scopes.ts';
import { Person } from './person.ts';

/** The details of a record that decide where its history goes. */
export const ROUTING_DETAILS = ['email', 'phone', 'postal', 'household'] as const;
export type RoutingDetail = (typeof ROUTING_DETAILS)[number];

/**
 * `identity`: nobody with the scope has confirmed that the name belongs with the record's addresses and accounts. It
 * hides only what others recorded for the person. Two kinds hide nothing by themselves: `signIn` is copied to any
 * account later linked by that address, and `spelling` remembers the name before a correction, so that many small
 * corrections cannot turn it into another person's.
 */
type HoldKind = RoutingDetail | 'account' | 'identity' | 'signIn' | 'spelling';

/**
 * `shared`: the others who had the address lost it, or are no longer living adults. `signUp`: the name came from an
 * account or a public form.
 */
export type HoldCause = 'entry' | 'signUp' | 'edit' | 'import' | 'merge' | 'link' | 'unlink' | 'shared';

/**
 * A name, address or link set by someone who lacks `scope`. It gives no access to that history until someone with the
 * scope confirms it.
 */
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

  /** The last confirmed value. Restoring an address releases its hold; restoring a name does not. */
  @Column('text', { nullable: true })
  previous!: string | null;

  /** Names the table instead of importing its entity, since this module may not import `identity`. */
  @Index()
  @ForeignKey('account', { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text')
  changedBy!: string;

  /** After a merge, the name and an address of each of the two records. */
  @Column('text', { nullable: true })
  mergedNames!: string | null;

  /** Someone with the scope rejected the change. The hold stays in force, but is no longer listed as pending. */
  @Column('boolean', { default: false })
  isRefused!: boolean;
}
