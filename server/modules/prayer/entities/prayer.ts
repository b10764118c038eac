import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Group } from '#modules/groups';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import type { Language } from '#platform/text/locale.ts';

export const AUDIENCES = ['everyone', 'members', 'group', 'pastors'] as const;
export type PrayerAudience = (typeof AUDIENCES)[number];

export const REVIEWS = ['waiting', 'approved', 'declined'] as const;
export type Review = (typeof REVIEWS)[number];

/**
 * Read it only through `visibility.ts`. It keeps a day and a serial number instead of a time, because a time could
 * be matched with someone's last sign-in to name an anonymous author.
 */
@Entity('prayer')
@Index('prayer_urgent_idx', ['id'], { where: 'is_urgent' })
@Index('prayer_due_idx', ['dueOn'], { where: 'due_on IS NOT NULL' })
@Index(['needsReview'])
export class Prayer {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Index({ unique: true })
  @Generated('increment')
  @Column('integer')
  serial!: number;

  @Column('date')
  askedOn!: string;

  /** Grows when the author changes or adds words, so that a moderator approves only what they have read. */
  @Column('integer', { default: 1 })
  version!: number;

  /** Null for a request that staff entered for a caller. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  authorId!: string | null;

  /** A caller who is on record. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** Any other caller, unless anonymous. */
  @Column('text', { nullable: true })
  callerName!: string | null;

  @Column('text', { nullable: true })
  callerPhone!: string | null;

  @Column('text')
  body!: string;

  /** The language of the text, which need not be the author's usual one. */
  @Column('text')
  language!: Language;

  /** A moderator's translation into the other language. */
  @Column('text', { nullable: true })
  translation!: string | null;

  @Column('text')
  audience!: PrayerAudience;

  /** When the group is deleted, none of its members still sees the request. */
  @Index()
  @ForeignKey(() => Group, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  groupId!: string | null;

  /** Whether the author lets the pastors read a group's request. */
  @Column('boolean', { default: false })
  isSharedWithPastors!: boolean;

  /** The audience or group that keeps reading the request while a wider audience waits for review. */
  @Column('text', { nullable: true })
  earlierCircle!: string | null;

  @Column('boolean')
  isAnonymous!: boolean;

  @Column('boolean')
  isUrgent!: boolean;

  @Column('date', { nullable: true })
  answeredOn!: string | null;

  @Column('text')
  review!: Review;

  /** Why it was declined, for the author. */
  @Column('text', { nullable: true })
  reviewNote!: string | null;

  /** The request, an edit or an update has not been looked at by staff yet. */
  @Column('boolean')
  needsReview!: boolean;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  assigneeId!: string | null;

  @Column('date', { nullable: true })
  dueOn!: string | null;

  @Column('boolean', { default: false })
  isFollowedUp!: boolean;
}
