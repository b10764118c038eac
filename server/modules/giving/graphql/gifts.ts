import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { attachGift, moveBetweenFunds, reinstateByHand, reverseByHand } from '../actions/treasurer-corrections.ts';
import { findGift, listGifts, readGiftFilter } from '../queries/gifts.ts';
import { givingTotal } from '../queries/totals.ts';
import { GiftFilterInput, GiftMoveInput, GiftReversalInput } from './gift-inputs.ts';
import { GiftType } from './gift-types.ts';

@ObjectType({ description: 'The outcome of correcting or attaching a gift.' })
class GiftPayload extends Payload {
  @Field(() => GiftType, { nullable: true, description: 'As it now stands.' })
  gift?: GiftType;
}

@ArgsType()
class GiftListArgs extends PageArgs {
  @Field(() => GiftFilterInput, { nullable: true, description: 'Which gifts.' })
  filter?: GiftFilterInput | null;
}

const GiftConnection = connectionOf('Gift', GiftType);

@Resolver()
export class GiftResolver {
  @Scoped('admin:giving')
  @Query(() => GiftConnection, { description: 'The ledger, latest gift day first.' })
  gifts(@Ctx() ctx: Context, @Args(() => GiftListArgs) args: GiftListArgs): Promise<Page<GiftType>> {
    return listGifts(ctx, readGiftFilter(args.filter), args);
  }

  @Scoped('admin:giving')
  @Query(() => GiftType, { nullable: true, description: 'One gift.' })
  gift(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GiftType | null> {
    return findGift(ctx, id);
  }

  @Scoped('admin:giving')
  @Query(() => Cents, { description: 'What the gifts come to, net of reversals.' })
  givingTotal(
    @Ctx() ctx: Context,
    @Arg('filter', () => GiftFilterInput, { nullable: true }) filter?: GiftFilterInput | null,
  ): Promise<number> {
    return givingTotal(ctx, readGiftFilter(filter));
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftPayload, { description: 'Takes back all or part of a gift that was not paid online.' })
  async giftReverse(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GiftReversalInput) input: GiftReversalInput,
  ): Promise<GiftPayload> {
    return { gift: await reverseByHand(ctx, id, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftPayload, { description: 'Puts back all that was reversed, as when a returned check clears.' })
  async giftReinstate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('reason', () => String) reason: string,
  ): Promise<GiftPayload> {
    return { gift: await reinstateByHand(ctx, id, { reason }) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftPayload, { description: 'Reverses money in one fund and records it in another.' })
  async giftMove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => GiftMoveInput) input: GiftMoveInput,
  ): Promise<GiftPayload> {
    return { gift: await moveBetweenFunds(ctx, id, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => GiftPayload, { description: 'Says whose gift it is. It then shows in their history and statement.' })
  async giftAttach(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('personId', () => ID, { nullable: true, description: 'Null detaches it.' })
    personId: string | null | undefined,
    @Arg('withSameEmail', () => Boolean, {
      defaultValue: false,
      description: "Also attaches the guest's other unattached gifts.",
    })
    withSameEmail: boolean,
  ): Promise<GiftPayload> {
    return { gift: await attachGift(ctx, id, personId || null, withSameEmail) };
  }
}
