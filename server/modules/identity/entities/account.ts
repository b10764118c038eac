import { Check, Column, Entity, ForeignKey, Index } from 'typeorm';
import { Image } from '#modules/media';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';

/** `awaited`: the linked record does not prove who holds the account, so someone has to approve it. */
export type Approval = 'awaited' | 'approved' | 'declined';

/**
 * Whoever proves `email` or `phone` can sign in, so an address that is merely claimed never goes there. Adults who
 * share one each have an account with it.
 */
@Entity('account')
@Check('account_has_address', 'email IS NOT NULL OR phone IS NOT NULL')
@Index(['createdAt', 'id'])
@Index('account_by_name_idx', { synchronize: false })
export class Account extends StoredRow {
  @Index()
  @Column('text', { nullable: true })
  email!: string | null;

  @Index()
  @Column('text', { nullable: true })
  phone!: string | null;

  /** Given at sign-up and kept only to offer for verification. */
  @Index()
  @Column('text', { nullable: true })
  unverifiedPhone!: string | null;

  /** The same, for a sign-up that was finished with a code to its phone. */
  @Index()
  @Column('text', { nullable: true })
  unverifiedEmail!: string | null;

  @Column('text', { nullable: true })
  passwordHash!: string | null;

  /** The password is too short for staff, which its hash cannot tell. */
  @Column('boolean', { default: false })
  hasShortPassword!: boolean;

  /** The password is too easily guessed for staff. Null until it has been judged. */
  @Column('boolean', { nullable: true })
  hasCommonPassword!: boolean | null;

  /** An app, or a passkey added as staff, guards every sign-in and every change to how the account signs in. */
  @Column('boolean', { default: false })
  hasTwoFactor!: boolean;

  @Column('text', { nullable: true })
  fullName!: string | null;

  @Column('text', { nullable: true })
  displayName!: string | null;

  /** Its owner typed the display name in its own field. Signing up only copies the full name there. */
  @Column('boolean', { default: false })
  isDisplayNameChosen!: boolean;

  @Column('text', { nullable: true })
  username!: string | null;

  @Column('text')
  language!: Language;

  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  photoId!: string | null;

  /** Set only through a verified address that the person has, or by the office. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** The office undid a link, so none is made again by itself. */
  @Column('boolean', { default: false })
  isLinkRefused!: boolean;

  /** Ids of `StaffRole`. */
  @Column('text', { array: true, default: '{}' })
  roles!: string[];

  /** Null leaves it to the linked record whether the church knows the account. */
  @Column('text', { nullable: true })
  approval!: Approval | null;

  @Column('boolean', { default: false })
  isDisabled!: boolean;

  @Column('timestamptz', { nullable: true })
  tourCompletionDate!: Date | null;

  @Column('timestamptz', { nullable: true })
  lastSignInAt!: Date | null;
}
