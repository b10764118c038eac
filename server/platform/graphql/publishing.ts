import { Arg, Field, ID, InputType, Int, ObjectType, UseMiddleware } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { statusAt, type GivenPublishing, type PublishStatus } from '#platform/database/publishing.ts';
import { enumOf } from './enum.ts';
import { DateTime, Day } from './scalars.ts';

const PublishStatusEnum = enumOf(
  'PublishStatus',
  ['draft', 'scheduled', 'published'] satisfies PublishStatus[],
  'Whether guests see it: not, later, or now.',
);

@InputType({ description: 'When guests begin to see something.' })
export class PublishingInput implements GivenPublishing {
  @Field(() => PublishStatusEnum, { description: '`scheduled` needs a day and a time.' })
  status!: PublishStatus;

  @Field(() => Day, { nullable: true, description: "The day, in the church's time zone." })
  day?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "The time on the church's wall clock, such as `18:00` or `6 PM`.",
  })
  time?: string | null;
}

/** Answered from the row's `publishAt`, so the row needs no such property. */
export function PublishStatusField(): PropertyDecorator {
  return (target, name) => {
    Field(() => PublishStatusEnum, { description: 'Whether guests see it.' })(target, name);
    UseMiddleware(({ root, context }: { root: { publishAt: Date | null }; context: Context }) =>
      Promise.resolve(statusAt(root.publishAt, context.now)),
    )(target, name);
  };
}

export const VersionArg = (): ReturnType<typeof Arg> =>
  Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' });

/** The fields that editors see on any ContentRow. */
@ObjectType()
export abstract class EditableContent {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to the mutation that updates it.' })
  version!: number;

  @Field(() => DateTime, { nullable: true, description: 'When guests begin to see it; null for a draft.' })
  publishAt!: Date | null;

  @PublishStatusField()
  status?: never;
}
