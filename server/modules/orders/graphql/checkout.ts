import { Arg, Ctx, Field, FieldResolver, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { checkoutByToken, continueCheckout } from '../actions/checkout.ts';
import type { Order } from '../entities/order.ts';
import { kindOf } from '../kinds.ts';
import { loadBalance } from '../queries/balance.ts';

/** Resolved with an Order. */
@ObjectType('Checkout', { description: 'A store order, fish fry order or RSVP that waits for its online payment.' })
class CheckoutType {
  @Field(() => DateTime, { nullable: true, description: 'When its items are released unless it is paid.' })
  heldUntil!: Date | null;
}

@ObjectType({ description: 'The outcome of choosing how to pay.' })
class CheckoutPayload extends Payload {
  @Field(() => String, { nullable: true, description: "Stripe's page, when the buyer should go there now." })
  checkoutUrl?: string | null;
}

const TokenArg = (): ReturnType<typeof Arg> =>
  Arg('token', () => String, { description: "From the order's or the RSVP's link." });

@Resolver(() => CheckoutType)
export class CheckoutResolver {
  @Public()
  @Query(() => CheckoutType, { nullable: true, description: 'Null once it is placed, or its hold has ended.' })
  checkout(@Ctx() ctx: Context, @TokenArg() token: string): Promise<CheckoutType | null> {
    return checkoutByToken(ctx, token);
  }

  @FieldResolver(() => Cents, { description: 'What is to be paid.' })
  async dueCents(@Ctx() ctx: Context, @Root() order: Order): Promise<number> {
    return (await loadBalance(ctx, order)).dueCents;
  }

  @FieldResolver(() => Boolean, { description: 'False if the church has stopped taking cards for it since.' })
  async canPayOnline(@Ctx() ctx: Context, @Root() order: Order): Promise<boolean> {
    return (await kindOf(ctx, order).waysToPay(ctx, order)).online;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it may be paid at pickup or at the door instead.' })
  async canPayInPerson(@Ctx() ctx: Context, @Root() order: Order): Promise<boolean> {
    return (await kindOf(ctx, order).waysToPay(ctx, order)).inPerson;
  }

  @Public()
  @Mutation(() => CheckoutPayload, {
    description: "Gives Stripe's page again, or places the order to be paid in person. Either way it keeps its items.",
  })
  async checkoutContinue(
    @Ctx() ctx: Context,
    @TokenArg() token: string,
    @Arg('paysOnline', () => Boolean) paysOnline: boolean,
  ): Promise<CheckoutPayload> {
    return { checkoutUrl: await continueCheckout(ctx, token, paysOnline) };
  }
}
