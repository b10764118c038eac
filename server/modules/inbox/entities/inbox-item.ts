import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';

export const SIGN_UP_KINDS = ['visit', 'join', 'event', 'class', 'volunteer', 'textHome', 'text'] as const;

/** Those that staff start. */
export const FOLLOW_UP_KINDS = ['visitorCard', 'hospital', 'funeral', 'benevolence', 'other'] as const;
export type FollowUpKind = (typeof FOLLOW_UP_KINDS)[number];

export const ITEM_KINDS = [...SIGN_UP_KINDS, 'meeting', ...FOLLOW_UP_KINDS, 'firstVisit'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export const ITEM_STATUSES = ['new', 'inProgress', 'done', 'spam'] as const;
export type ItemStatus = (typeof ITEM_STATUSES)[number];

export const JOIN_PATHS = ['baptism', 'profession', 'transfer', 'unsure'] as const;
export type JoinPath = (typeof JOIN_PATHS)[number];

export const MEETING_WAYS = ['atChurch', 'byPhone', 'atHome'] as const;
export type MeetingWay = (typeof MEETING_WAYS)[number];

/** A sign-up, a conversation by text, a request to meet or a follow-up. Read it only through `itemsIn`. */
@Entity('inbox_item')
@Check('inbox_item_meeting_check', "kind <> 'meeting' OR is_confidential")
@Index('inbox_item_unread_idx', ['id'], { where: 'is_unread' })
@Index('inbox_item_due_idx', ['dueOn'], { where: 'due_on IS NOT NULL' })
@Index(['status'])
@Index(['lastHeardAt', 'id'])
export class InboxItem extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  kind!: ItemKind;

  /** For those with admin:pastoral alone. */
  @Column('boolean', { default: false })
  isConfidential!: boolean;

  /** The same for a repeat of the same submission or event. */
  @Index()
  @Column('text', { nullable: true })
  fingerprint!: string | null;

  /** Null for a form that was held as spam, so that it adds nobody to the directory. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** Who was signed in when the form was sent. It stays theirs whatever becomes of their link to a person. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  /** Names, addresses and language are as given this time, and blank if staff started it. Write to `recipientOf`. */
  @Column('text')
  firstName!: string;

  @Column('text')
  lastName!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Index()
  @Column('text', { nullable: true })
  phone!: string | null;

  /** The addresses given that were not then the record's, so that no later edit of the record replaced them. */
  @Column('text', { array: true, default: '{}' })
  offRecord!: ('email' | 'phone')[];

  @Column('text')
  language!: Language;

  @Column('boolean', { default: false })
  wantsTexts!: boolean;

  @Column('text', { nullable: true })
  message!: string | null;

  @Column('text', { default: 'new' })
  status!: ItemStatus;

  @Column('boolean', { default: true })
  isUnread!: boolean;

  @Column('timestamptz')
  lastHeardAt!: Date;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  assigneeId!: string | null;

  @Column('date', { nullable: true })
  dueOn!: string | null;

  /** What was signed up for, such as the service of a visit, or what a follow-up is for. */
  @Column('jsonb', { nullable: true })
  subject!: Translation | null;

  /** The service of a visit, or the time that a pastor gave a meeting. */
  @Column('timestamptz', { nullable: true })
  startsAt!: Date | null;

  @Column('smallint', { nullable: true })
  minutes!: number | null;

  @Column('text', { nullable: true })
  place!: string | null;

  @Column('boolean', { default: false })
  isCancelled!: boolean;

  /** Grows each time a meeting moves, which notifies a calendar to replace its entry. */
  @Column('integer', { default: 0 })
  calendarSequence!: number;

  /** What a benevolence request asks for. */
  @Column('integer', { nullable: true })
  cents!: number | null;

  @Column('smallint', { nullable: true })
  partySize!: number | null;

  @Column('text', { nullable: true })
  rosterPath!: string | null;

  @Column('smallint', { nullable: true })
  adults!: number | null;

  @Column('smallint', { nullable: true })
  children!: number | null;

  @Column('text', { nullable: true })
  childrenAges!: string | null;

  @Column('text', { nullable: true })
  joinPath!: JoinPath | null;

  @Column('text', { nullable: true })
  meetingWay!: MeetingWay | null;

  @Column('text', { nullable: true })
  availability!: string | null;
}
