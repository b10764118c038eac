import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { Person } from '#modules/people';
import { Occurrence } from '#modules/scheduling';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Signup } from './signup.ts';

/** Who came to a date: a party that had signed up, or a person who needs no sign-up, such as a group's member. */
@Entity('attendance')
@Unique(['dateId', 'signupId'])
@Unique(['dateId', 'personId'])
@Check('attendance_has_one_attendee', 'num_nonnulls(signup_id, person_id) = 1')
export class Attendance extends StoredRow {
  @ForeignKey(() => Occurrence, { onDelete: 'CASCADE' })
  @Column('uuid')
  dateId!: string;

  @Index()
  @ForeignKey(() => Signup, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  signupId!: string | null;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;
}
