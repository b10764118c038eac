import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { FundAmountType } from '#modules/giving';
import { loadSubscription, PaymentMethodEnum, type PaymentMethod, type Subscription } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { Public, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { changeRecurringGift, paymentMethodPage, sendGiftLinks, stopRecurringGift } from '../actions/recurring.ts';
import { totalOf } from '../amounts.ts';
import { STOP_CAUSES, type Frequency, type OnlineGift, type StopCause } from '../entities/online-gift.ts';
import { recurringGiftFor } from '../queries/online-gifts.ts';
import { donorOf, OnlineDonorType } from './donor.ts';
import { GiftRedirectPayload } from './giving.ts';
import { FrequencyEnum, GiftAmountsInput } from './shares.ts';

const STATUSES = ['active', 'failing', 'stopping', 'stopped'] as const;
const StatusEnum = enumOf(
  'RecurringGiftStatus',
  STATUSES,
  '`failing` after a refused payment, and `stopping` until Stripe confirms.',
);
const StopCauseEnum = enumOf('RecurringGiftStopCause', STOP_CAUSES, 'Who or what stopped a recurring gift.');

@ObjectType('RecurringGift', { description: 'A gift that is charged every week or month.' })
export class RecurringGiftType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it began.' })
  createdAt!: Date;

  @Field(() => FrequencyEnum, { description: 'How often it is charged.' })
  frequency!: Frequency;

  @Field(() => PaymentMethodEnum, { description: 'What it began with, which decides the fee.' })
  method!: PaymentMethod;

  @Rows(3)
  @Field(() => [FundAmountType], { description: 'Before the fee.' })
  shares!: FundAmountType[];

  @Field(() => Boolean, { description: 'Whether the donor covers the fee.' })
  coversFee!: boolean;

  @Scoped('admin:giving')
  @Field(() => StopCauseEnum, { nullable: true, description: 'Null while it runs.' })
  stopCause!: StopCause | null;
}

@ObjectType({ description: 'The outcome of a change to a recurring gift.' })
export class RecurringGiftPayload extends Payload {
  @Field(() => RecurringGiftType, { nullable: true, description: 'As it now is.' })
  recurringGift?: RecurringGiftType;
}

@ArgsType()
class GiftKeyArgs {
  @Field(() => ID, { nullable: true, description: "One of the signed-in caller's own." })
  id?: string | null;

  @Field(() => String, { nullable: true, description: 'Or the token of its emailed link.' })
  token?: string | null;
}

const subscriptionOf = async (ctx: Context, { subscriptionId }: OnlineGift): Promise<Subscription | null> =>
  subscriptionId ? loadSubscription(ctx, subscriptionId) : null;

@Resolver(() => RecurringGiftType)
export class RecurringGiftResolver {
  @FieldResolver(() => Cents, { description: 'Each charge, with any covered fee.' })
  cents(@Root() gift: OnlineGift): number {
    return totalOf(gift);
  }

  @FieldResolver(() => StatusEnum, { description: 'How it stands.' })
  async status(@Ctx() ctx: Context, @Root() gift: OnlineGift): Promise<(typeof STATUSES)[number]> {
    const { status, isStopWanted } = (await subscriptionOf(ctx, gift)) ?? {};
    if (status === 'stopped') return status;
    if (isStopWanted) return 'stopping';
    return status === 'failing' ? status : 'active';
  }

  @FieldResolver(() => DateTime, { nullable: true, description: 'When it is next charged.' })
  async nextAt(@Ctx() ctx: Context, @Root() gift: OnlineGift): Promise<Date | null> {
    return gift.stopCause ? null : ((await subscriptionOf(ctx, gift))?.nextAt ?? null);
  }

  @FieldResolver(() => Boolean, { description: 'True until Stripe has confirmed a new amount.' })
  async isChanging(@Ctx() ctx: Context, @Root() gift: OnlineGift): Promise<boolean> {
    return Boolean((await subscriptionOf(ctx, gift))?.wantedCents);
  }

  @Scoped('admin:giving')
  @FieldResolver(() => OnlineDonorType, { description: 'Who gives it.' })
  donor(@Ctx() ctx: Context, @Root() gift: OnlineGift): Promise<OnlineDonorType> {
    return donorOf(ctx, gift);
  }

  @Public()
  @Query(() => RecurringGiftType, {
    nullable: true,
    description: 'The gift of an emailed link. Null for a wrong token.',
  })
  recurringGift(
    @Ctx() ctx: Context,
    @Arg('token', () => String, { description: 'From the link.' }) token: string,
  ): Promise<RecurringGiftType | null> {
    return recurringGiftFor(ctx, { token });
  }

  @Public()
  @Mutation(() => RecurringGiftPayload, { description: 'Changes the amount and funds from the next charge on.' })
  async recurringGiftChange(
    @Ctx() ctx: Context,
    @Args(() => GiftKeyArgs) key: GiftKeyArgs,
    @Arg('input', () => GiftAmountsInput) input: GiftAmountsInput,
  ): Promise<RecurringGiftPayload> {
    return { recurringGift: await changeRecurringGift(ctx, key, input) };
  }

  @Public()
  @Mutation(() => RecurringGiftPayload, { description: "Stops one's own recurring gift for good." })
  async recurringGiftStop(
    @Ctx() ctx: Context,
    @Args(() => GiftKeyArgs) key: GiftKeyArgs,
  ): Promise<RecurringGiftPayload> {
    return { recurringGift: await stopRecurringGift(ctx, key) };
  }

  @Public()
  @Mutation(() => GiftRedirectPayload, { description: "Opens Stripe's page for replacing the card or bank account." })
  async recurringGiftCardUpdate(
    @Ctx() ctx: Context,
    @Args(() => GiftKeyArgs) key: GiftKeyArgs,
  ): Promise<GiftRedirectPayload> {
    return { url: await paymentMethodPage(ctx, key) };
  }

  @Public()
  @Mutation(() => Payload, { description: 'Emails the link of each recurring gift that the address has, if any.' })
  async recurringGiftLinkRequest(
    @Ctx() ctx: Context,
    @Arg('email', () => String, { description: 'The address that gets the receipts.' }) email: string,
  ): Promise<Payload> {
    await sendGiftLinks(ctx, email);
    return {};
  }
}
