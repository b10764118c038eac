import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { FOR_PERSON } from '#modules/family';
import { ViewerType, type Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Public } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { cancelRsvp, changeRsvp, isChangeable } from '../actions/change-rsvp.ts';
import { firstCheckoutUrl, freshRegistration, payForRsvp } from '../actions/pay.ts';
import { register } from '../actions/register.ts';
import type { Registration } from '../entities/registration.ts';
import { qrCodePng } from '../qr-code.ts';
import { checkInUrl, comingRsvpsOf, occasionOf, registrationWithToken, tokenOf } from '../queries/registrations.ts';
import { RsvpChangeInput, RsvpInput } from './rsvp-inputs.ts';
import { RsvpType } from './rsvp-types.ts';

@ObjectType({ description: 'The outcome of making or changing an RSVP.' })
class EventRsvpPayload extends Payload {
  @Field(() => RsvpType, { nullable: true, description: 'The RSVP as it now stands.' })
  rsvp?: RsvpType | null;

  @Field(() => String, { nullable: true, description: "Stripe's page, when there is something to pay there now." })
  checkoutUrl?: string | null;
}

const TokenArg = (): ReturnType<typeof Arg> => Arg('token', () => String, { description: "From the RSVP's link." });

@Resolver(() => RsvpType)
export class RsvpResolver {
  @Public()
  @Query(() => RsvpType, { nullable: true, description: 'An RSVP, with its payment checked against Stripe.' })
  eventRsvp(@Ctx() ctx: Context, @TokenArg() token: string): Promise<RsvpType | null> {
    return freshRegistration(ctx, token);
  }

  @FieldResolver(() => String, { description: 'Opens it at `/events/rsvp#token=`, and changes or cancels it.' })
  token(@Ctx() ctx: Context, @Root() registration: Registration): string {
    return tokenOf(ctx, registration);
  }

  @Costs(COSTS.rendering)
  @FieldResolver(() => String, {
    nullable: true,
    description: 'Its QR code for the door, as a data URL, once confirmed.',
  })
  async qrCode(@Ctx() ctx: Context, @Root() registration: Registration): Promise<string | null> {
    if (registration.status !== 'confirmed') return null;
    return `data:image/png;base64,${await qrCodePng(checkInUrl(ctx, registration))}`;
  }

  @FieldResolver(() => Boolean, { description: 'False once it is cancelled, checked in or over.' })
  async isChangeable(@Ctx() ctx: Context, @Root() registration: Registration): Promise<boolean> {
    return isChangeable(ctx, await occasionOf(ctx, registration), registration);
  }

  @Public()
  @Mutation(() => EventRsvpPayload, {
    description: "Takes seats on a date. A member's second call returns their first.",
  })
  async eventRsvpCreate(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('input', () => RsvpInput) input: RsvpInput,
  ): Promise<EventRsvpPayload> {
    const rsvp = await register(ctx, dateId, input);
    return { rsvp, checkoutUrl: await firstCheckoutUrl(ctx, rsvp) };
  }

  @Public()
  @Mutation(() => EventRsvpPayload, { description: 'Changes the party or the answers.' })
  async eventRsvpUpdate(
    @Ctx() ctx: Context,
    @TokenArg() token: string,
    @Arg('input', () => RsvpChangeInput) input: RsvpChangeInput,
  ): Promise<EventRsvpPayload> {
    return { rsvp: await changeRsvp(ctx, token, input) };
  }

  @Public()
  @Mutation(() => EventRsvpPayload, { description: 'Gives the seats up. Before the deadline, a card is refunded.' })
  async eventRsvpCancel(@Ctx() ctx: Context, @TokenArg() token: string): Promise<EventRsvpPayload> {
    return { rsvp: await cancelRsvp(ctx, token) };
  }

  @Public()
  @Mutation(() => EventRsvpPayload, { description: 'Opens a checkout for what is due.' })
  async eventRsvpPay(@Ctx() ctx: Context, @TokenArg() token: string): Promise<EventRsvpPayload> {
    return { checkoutUrl: await payForRsvp(ctx, token), rsvp: await registrationWithToken(ctx, token) };
  }
}

@Resolver(() => ViewerType)
export class ViewerRsvpFields {
  @Rows(20)
  @FieldResolver(() => [RsvpType], {
    description: 'Their next 100 RSVPs: those made signed in, or for them by the office.',
  })
  eventRsvps(
    @Ctx() ctx: Context,
    @Root() account: Account,
    @Arg('dateId', () => ID, { nullable: true }) dateId?: string | null,
    @Arg('forPersonId', () => ID, FOR_PERSON) forPersonId?: string | null,
  ): Promise<RsvpType[]> {
    return comingRsvpsOf(ctx, account, dateId, forPersonId);
  }
}
