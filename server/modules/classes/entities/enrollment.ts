import { ChildEntity, Column, ForeignKey } from 'typeorm';
import { ChurchEvent } from '#modules/events';
import { Signup } from '#modules/signups';

/** One person's place at every meeting of a term, which is an event of the kind `classTerm`. */
@ChildEntity('enrollment')
@ForeignKey(() => ChurchEvent, ['termId'], ['id'])
export class Enrollment extends Signup {
  declare termId: string;

  @Column('date', { nullable: true })
  completedOn!: string | null;
}
