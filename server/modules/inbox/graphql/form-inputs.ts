import { Field, ID, InputType, Int } from 'type-graphql';
import { ContactInput } from '#platform/graphql/contact-input.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { JoinPath, MeetingWay } from '../entities/inbox-item.ts';
import { JoinPathEnum, MeetingWayEnum } from './enums.ts';

@InputType({ description: 'A plan to come to a service.' })
export class VisitInput extends ContactInput {
  @Field(() => ID, { description: 'One of `visitServices`.' })
  serviceId!: string;

  @Field(() => Day, { description: "One of that service's dates." })
  day!: string;

  @Field(() => Int, { defaultValue: 1, description: 'From 1 to 20.' })
  adults!: number;

  @Field(() => Int, { defaultValue: 0, description: 'From 0 to 20.' })
  children!: number;

  @Field(() => String, { nullable: true, description: "Their ages, in the guest's own words." })
  childrenAges?: string | null;
}

@InputType({ description: 'A request to become a member.' })
export class JoinInput extends ContactInput {
  @Field(() => JoinPathEnum, { defaultValue: 'unsure', description: 'How they would join.' })
  path!: JoinPath;
}

@InputType({ description: 'A request to meet a pastor.' })
export class MeetingRequestInput extends ContactInput {
  @Field(() => MeetingWayEnum, { defaultValue: 'atChurch', description: 'Where to meet. `byPhone` needs a phone.' })
  way!: MeetingWay;

  @Field(() => String, { nullable: true, description: 'The days and times that suit them.' })
  availability?: string | null;
}
