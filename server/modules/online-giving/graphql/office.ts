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
import { loadPayment, PaymentStatusEnum, type PaymentState, type PaymentStatus } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { stopForDonor } from '../actions/recurring.ts';
import { refundCharge } from '../actions/refund-charge.ts';
import type { Charge } from '../entities/charge.ts';
import type { Frequency } from '../entities/online-gift.ts';
import {
  CHARGE_FILTERS,
  listCharges,
  listRecurringGifts,
  RECURRING_FILTERS,
  type ChargeFilter,
  type RecurringFilter,
} from '../queries/office-lists.ts';
import { loadOnlineGift } from '../queries/online-gifts.ts';
import { donorOf, OnlineDonorType } from './donor.ts';
import { RecurringGiftPayload, RecurringGiftType } from './recurring.ts';
import { FrequencyEnum } from './shares.ts';

@ObjectType('GiftPaymentState', { description: 'What Stripe has confirmed of a payment.' })
class PaymentStateType {
  @Field(() => PaymentStatusEnum, { description: 'How it stands.' })
  status!: PaymentStatus;

  @Field(() => Cents, { description: 'The amount charged.' })
  cents!: number;

  @Field(() => Cents, { description: 'Sent back to the donor.' })
  refundedCents!: number;

  @Field(() => Cents, { description: 'Asked for as a refund, and not yet made.' })
  refundingCents!: number;

  @Field(() => Cents, { description: "Taken back by the donor's bank." })
  disputedCents!: number;

  @Field(() => Cents, { description: 'What can still be refunded.' })
  refundableCents!: number;

  @Field(() => Boolean, { description: 'Whether the latest refund asked for here failed.' })
  hasRefundFailed!: boolean;
}

@ObjectType('GiftPayment', { description: 'One charge of an online gift, paid or not.' })
class GiftPaymentType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it began.' })
  createdAt!: Date;
}

@ObjectType({ description: 'The outcome of asking for a refund.' })
class GiftPaymentPayload extends Payload {
  @Field(() => GiftPaymentType, { nullable: true, description: 'As it now is.' })
  giftPayment?: GiftPaymentType;
}

const GiftPaymentConnection = connectionOf('GiftPayment', GiftPaymentType);
const RecurringGiftConnection = connectionOf('RecurringGift', RecurringGiftType);
const ChargeFilterEnum = enumOf('GiftPaymentFilter', CHARGE_FILTERS, '`takenBack` is refunded or disputed.');
const RecurringFilterEnum = enumOf(
  'RecurringGiftFilter',
  RECURRING_FILTERS,
  '`running` includes those that are failing.',
);

@ArgsType()
class ChargeArgs extends SearchArgs {
  @Field(() => ChargeFilterEnum, { defaultValue: 'all', description: 'Which to list.' })
  filter!: ChargeFilter;
}

@ArgsType()
class RecurringArgs extends SearchArgs {
  @Field(() => RecurringFilterEnum, { defaultValue: 'running', description: 'Which to list.' })
  filter!: RecurringFilter;
}

@Resolver(() => GiftPaymentType)
export class OnlineOfficeResolver {
  @FieldResolver(() => PaymentStateType, { description: 'Its money.' })
  state(@Ctx() ctx: Context, @Root() { paymentId }: Charge): Promise<PaymentState | null> {
    return loadPayment(ctx, paymentId);
  }

  @FieldResolver(() => OnlineDonorType, { description: 'Who gave it.' })
  async donor(@Ctx() ctx: Context, @Root() { onlineGiftId }: Charge): Promise<OnlineDonorType> {
    return donorOf(ctx, found(await loadOnlineGift(ctx, onlineGiftId)));
  }

  @FieldResolver(() => FrequencyEnum, { description: 'How often its gift is given.' })
  async frequency(@Ctx() ctx: Context, @Root() { onlineGiftId }: Charge): Promise<Frequency> {
    return found(await loadOnlineGift(ctx, onlineGiftId)).frequency;
  }

  @Scoped('admin:giving')
  @Query(() => GiftPaymentConnection, { description: 'The charges of online gifts, newest first.' })
  giftPayments(@Ctx() ctx: Context, @Args(() => ChargeArgs) args: ChargeArgs): Promise<Page<GiftPaymentType>> {
    return listCharges(ctx, args);
  }

  @Scoped('admin:giving')
  @Query(() => RecurringGiftConnection, { description: "Everyone's recurring gifts, newest first." })
  recurringGifts(
    @Ctx() ctx: Context,
    @Args(() => RecurringArgs) args: RecurringArgs,
  ): Promise<Page<RecurringGiftType>> {
    return listRecurringGifts(ctx, args);
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftPaymentPayload, { description: 'Has Stripe send money back. The ledger follows when it has.' })
  async giftPaymentRefund(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('cents', () => Cents, { description: 'Up to `refundableCents`.' }) cents: number,
  ): Promise<GiftPaymentPayload> {
    return { giftPayment: await refundCharge(ctx, id, cents) };
  }

  @Scoped('admin:giving')
  @Mutation(() => RecurringGiftPayload, { description: "Stops anyone's recurring gift for good, and tells them." })
  async recurringGiftStopForDonor(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<RecurringGiftPayload> {
    return { recurringGift: await stopForDonor(ctx, id) };
  }
}
