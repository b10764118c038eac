import { ChildEntity } from 'typeorm';
import { Signup } from '#modules/signups';

/** One place on one shift. */
@ChildEntity('volunteer')
export class Volunteer extends Signup {
  declare dateId: string;
}
