import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ChurchEvent, EventDate } from '#modules/events';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';

/** One person's place at every meeting of a term, which is an event of the kind `classTerm`. */
@Entity('class_enrollment')
export class Enrollment extends StoredRow {
  @Index()
  @ForeignKey(() => ChurchEvent)
  @Column('uuid')
  eventId!: string;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid')
  personId!: string;

  /** Set only when it was made signed in. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('boolean', { default: false })
  isByOffice!: boolean;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('boolean', { default: false })
  wantsTexts!: boolean;

  @Column('text')
  language!: Language;

  @Column('text', { nullable: true })
  message!: string | null;

  @Column('boolean', { default: false })
  isReminded!: boolean;

  @Column('boolean', { default: false })
  isWithdrawn!: boolean;

  @Column('date', { nullable: true })
  completedOn!: string | null;
}

@Entity('class_attendance')
export class Attendance {
  @ForeignKey(() => Enrollment, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  enrollmentId!: string;

  @Index()
  @ForeignKey(() => EventDate, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  dateId!: string;
}
