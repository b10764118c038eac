import { Arg, Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { FundAmountType, GiftMethodEnum, GivingYearType, ownerOf, type GiftMethod, type Owner } from '#modules/giving';
import { ownLink, ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { ownCentsOnTheWay, ownGifts, ownYears } from '../queries/history.ts';
import { ownReceiptAddresses, ownRecurringGifts } from '../queries/online-gifts.ts';
import { RecurringGiftType } from './recurring.ts';

@ObjectType('OwnGift', { description: "One of the viewer's gifts, net of refunds and corrections." })
class OwnGiftType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;

  @Field(() => Day, { description: "The day in the church's time zone." })
  givenOn!: string;

  @Field(() => GiftMethodEnum, { description: 'How it was given.' })
  method!: GiftMethod;

  @Field(() => Cents, { description: 'It is 0 for a gift in kind.' })
  cents!: number;

  @Field(() => String, { nullable: true, description: 'What was given in kind.' })
  description!: string | null;

  @Rows(3)
  @Field(() => [FundAmountType], { description: 'Its funds.' })
  lines!: FundAmountType[];
}

@ObjectType('OwnGiving', {
  description: 'What the viewer gave signed in, and what the office has put on their record.',
})
class OwnGivingType {}

@Resolver(() => OwnGivingType)
export class OwnGivingResolver {
  @FieldResolver(() => Boolean, { description: 'False while the office has yet to link the account to a record.' })
  isLinked(@Root() { personId, heldPersonId }: Owner): boolean {
    return (personId ?? heldPersonId) !== null;
  }

  @FieldResolver(() => Boolean, {
    description: 'Until the treasurer confirms the link, only what was given signed in is here.',
  })
  async awaitsConfirmation(@Ctx() ctx: Context): Promise<boolean> {
    return (await ownLink(ctx)).held.includes('admin:giving');
  }

  @FieldResolver(() => [GivingYearType], { description: 'The years with gifts, newest first.' })
  years(@Ctx() ctx: Context, @Root() owner: Owner): Promise<GivingYearType[]> {
    return ownYears(ctx, owner);
  }

  @FieldResolver(() => [OwnGiftType], { description: "One year's gifts, newest first." })
  gifts(
    @Ctx() ctx: Context,
    @Root() owner: Owner,
    @Arg('year', () => Int, { nullable: true, description: 'The first of `years` unless given.' }) year?: number | null,
  ): Promise<OwnGiftType[]> {
    return ownGifts(ctx, owner, year);
  }

  @FieldResolver(() => Cents, { description: 'Bank payments that have not arrived, and are in no total yet.' })
  centsOnTheWay(@Ctx() ctx: Context): Promise<number> {
    return ownCentsOnTheWay(ctx);
  }

  @FieldResolver(() => [RecurringGiftType], { description: 'Those that have not stopped.' })
  recurringGifts(@Ctx() ctx: Context): Promise<RecurringGiftType[]> {
    return ownRecurringGifts(ctx);
  }
}

@Resolver(() => ViewerType)
export class ViewerGivingResolver {
  @FieldResolver(() => OwnGivingType, { description: 'Their own giving.' })
  giving(@Ctx() ctx: Context): Promise<Owner> {
    return ownerOf(ctx);
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The email or phone that gets their receipts. Null when another adult reads each that they have.',
  })
  async receiptAddress(@Ctx() ctx: Context): Promise<string | null> {
    const { email, phone } = await ownReceiptAddresses(ctx);
    return email ?? phone;
  }
}
