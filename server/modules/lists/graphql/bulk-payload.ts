import { Field, Int, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { LEFT_OUT_REASONS, NAMES_SHOWN, type LeftOut, type LeftOutReason } from '../bulk-outcome.ts';

const ReasonEnum = enumOf('PassedOverReason', LEFT_OUT_REASONS, 'Why a change to many people passed someone over.');

@ObjectType('PassedOver', { description: 'Those whom a change passed over for one reason.' })
class LeftOutType implements LeftOut {
  @Field(() => ReasonEnum, { description: 'Why.' })
  reason!: LeftOutReason;

  @Field(() => Int, { description: 'How many people.' })
  count!: number;

  @Field(() => [String], { description: `Up to ${NAMES_SHOWN} of them. A record that is gone has no name.` })
  names!: string[];
}

@ObjectType({ description: 'The outcome of one change to many people.' })
export class BulkPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many it was done to.' })
  changedCount?: number;

  @Rows(5)
  @Field(() => [LeftOutType], { nullable: true, description: 'The rest of the selection.' })
  leftOut?: LeftOut[];
}
