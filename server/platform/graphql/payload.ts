import { GraphQLJSONObject } from 'graphql-scalars';
import { Field, ObjectType } from 'type-graphql';
import type { ErrorParams } from '#platform/errors.ts';
import { Rows } from './cost.ts';

@ObjectType('UserError', { description: 'Something wrong with a request that the caller can put right.' })
class UserErrorType {
  @Field(() => String, { description: 'A stable name for the problem, such as `INVALID_EMAIL`.' })
  code!: string;

  @Field(() => String, { nullable: true, description: 'The field at fault within the input, such as `title.es`.' })
  field?: string;

  @Field(() => GraphQLJSONObject, { nullable: true, description: 'The values that the message mentions.' })
  params?: ErrorParams;

  @Field(() => String, { description: "The problem in the request's language." })
  message!: string;
}

/** Resolvers return only the result; finishMutations fills in `userErrors`. */
@ObjectType({ description: 'The outcome of a change that returns nothing else.' })
export class Payload {
  @Rows(5)
  @Field(() => [UserErrorType], { description: 'Empty when the change was made.' })
  userErrors?: UserErrorType[];
}
