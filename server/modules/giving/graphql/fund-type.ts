import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { FUND_STATUSES, type FundStatus } from '../entities/fund.ts';
import { GIFT_METHODS } from '../entities/gift.ts';

export const GiftMethodEnum = enumOf('GiftMethod', GIFT_METHODS, 'How a gift was given.');

@ObjectType('Fund', { description: 'A purpose that gifts are given for.' })
export class FundType {
  @Field(() => ID, { description: 'Identifies the fund.' })
  id!: string;

  @TranslatedField('Its name.')
  name!: Translation;

  @TranslatedField('What it pays for; may be empty.')
  description!: Translation;
}

const FundStatusEnum = enumOf(
  'FundStatus',
  FUND_STATUSES,
  'Offered to donors, used only by the treasurer, or kept only for its history.',
);

@ObjectType('AdminFund', { description: 'A fund, as the treasurer edits it.' })
export class AdminFundType {
  @Field(() => ID, { description: 'Identifies the fund.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each change.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its name.' })
  name!: Translation;

  @Field(() => TranslationType, { description: 'What it pays for.' })
  description!: Translation;

  @Field(() => FundStatusEnum, { description: 'Who may give to it.' })
  status!: FundStatus;
}

@InputType({ description: "A fund's details. Omitted means unchanged." })
export class FundInput {
  @Field(() => TranslationInput, { nullable: true, description: 'A new fund needs one.' })
  name?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What it pays for.' })
  description?: TranslationInput | null;

  @Field(() => FundStatusEnum, { nullable: true, description: 'A new fund is open.' })
  status?: FundStatus | null;
}
