import { Field, ID, InputType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { FREQUENCIES } from '../entities/online-gift.ts';

export const FrequencyEnum = enumOf('GiftFrequency', FREQUENCIES, 'Once, every week or every month.');

@InputType('GiftShareInput', { description: "One fund's part of an online gift." })
class ShareInput {
  @Field(() => ID, { description: 'One of `funds`.' })
  fundId!: string;

  @Field(() => Cents, { nullable: true, description: 'At least $1, before any fee.' })
  cents?: number | null;
}

@InputType({ description: 'How much an online gift is, and for what.' })
export class GiftAmountsInput {
  @Field(() => [ShareInput], { description: 'One to ten funds.' })
  shares!: ShareInput[];

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Adds the processor's fee, which counts as part of the gift.",
  })
  coversFee!: boolean;

  @Field(() => Cents, { nullable: true, description: 'The total that the donor was shown. Any other is refused.' })
  totalCents?: number | null;
}
