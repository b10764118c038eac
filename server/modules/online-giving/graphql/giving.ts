import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { FundAmountType } from '#modules/giving';
import { ChannelEnum, type Channel } from '#modules/messaging';
import { PaymentMethodEnum, PaymentStatusEnum, type PaymentMethod, type PaymentStatus } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { Public } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { startGift } from '../actions/start-gift.ts';
import type { Frequency } from '../entities/online-gift.ts';
import { giftOutcome } from '../queries/outcome.ts';
import { FrequencyEnum, GiftAmountsInput } from './shares.ts';

@InputType({ description: 'A gift to pay for on Stripe.' })
class OnlineGiftInput extends GiftAmountsInput {
  @Field(() => String, {
    description: 'Random, and new for each gift. Sent again with the same answers, it leads to the same checkout.',
  })
  attemptKey!: string;

  @Field(() => FrequencyEnum, { defaultValue: 'once', description: 'A recurring gift is first charged today.' })
  frequency!: Frequency;

  @Field(() => PaymentMethodEnum, { defaultValue: 'card', description: 'It decides the fee.' })
  method!: PaymentMethod;

  @Field(() => String, { nullable: true, description: "A guest's name. A member gives under their own." })
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Where the receipt goes, for a guest, or a member with no `receiptAddress`.',
  })
  email?: string | null;
}

@ObjectType({ description: 'The outcome of a request that goes on at another address.' })
export class GiftRedirectPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'Where to send the donor.' })
  url?: string;
}

@ObjectType('GiftOutcome', { description: 'How the checkout of an online gift ended.' })
class GiftOutcomeType {
  @Field(() => PaymentStatusEnum, { description: 'As Stripe has confirmed it.' })
  status!: PaymentStatus;

  @Field(() => Cents, { description: 'With any covered fee.' })
  cents!: number;

  @Field(() => Cents, { description: 'What has since been refunded or disputed.' })
  returnedCents!: number;

  @Field(() => [FundAmountType], { description: 'Before the fee. Empty once a recurring gift has another amount.' })
  shares!: FundAmountType[];

  @Field(() => Cents, { description: 'The fee that the donor covers.' })
  feeCents!: number;

  @Field(() => FrequencyEnum, { description: 'How often it is given.' })
  frequency!: Frequency;

  @Field(() => DateTime, { nullable: true, description: 'When it was paid.' })
  paidAt!: Date | null;

  @Field(() => ChannelEnum, { description: 'How the receipt travels.' })
  receiptBy!: Channel;

  @Field(() => Boolean, { description: 'False when the donor has only shared addresses and typed none.' })
  hasReceipt!: boolean;
}

@Resolver()
export class OnlineGivingResolver {
  @Public()
  @Mutation(() => GiftRedirectPayload, { description: 'Opens a checkout. Nothing is given until it is paid.' })
  async onlineGiftStart(
    @Ctx() ctx: Context,
    @Arg('input', () => OnlineGiftInput) input: OnlineGiftInput,
  ): Promise<GiftRedirectPayload> {
    return { url: await startGift(ctx, input) };
  }

  @Public()
  @Query(() => GiftOutcomeType, {
    nullable: true,
    description: 'Asks Stripe how a checkout ended. Null for a wrong token.',
  })
  giftOutcome(
    @Ctx() ctx: Context,
    @Arg('token', () => String, { description: 'From the address that Stripe returns the donor to.' }) token: string,
  ): Promise<GiftOutcomeType | null> {
    return giftOutcome(ctx, token);
  }
}
