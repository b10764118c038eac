import { Field, ID, InputType } from 'type-graphql';
import { ContactInput } from '#platform/graphql/contact-input.ts';

@InputType()
export abstract class BuyerInput extends ContactInput {
  @Field(() => ID, {
    nullable: true,
    description: 'A trusted relative orders for this person. The name and addresses then come from their record.',
  })
  forPersonId?: string | null;
}
