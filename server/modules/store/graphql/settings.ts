import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  InputType,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { canPayOnline } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { updateSettings } from '../actions/settings.ts';
import type { StoreSettings } from '../entities/store-settings.ts';
import { taxPercent } from '../pricing.ts';
import { storeSettings } from '../queries/settings.ts';

@ObjectType('Store', { description: 'How the store charges and delivers.' })
class StoreType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `storeUpdate`.' })
  version!: number;

  @Field(() => Cents, { nullable: true, description: 'The flat rate for an order; null when the store does not ship.' })
  shippingCents!: number | null;

  @Field(() => Boolean, { description: 'Whether sales tax is added to shipping.' })
  isShippingTaxed!: boolean;

  @Field(() => Boolean, { description: 'Whether an order can be paid for when it is picked up.' })
  allowsPayingAtPickup!: boolean;

  @Field(() => Int, { description: 'For how many days an unpaid pickup order keeps its items.' })
  pickupDays!: number;

  @Field(() => TranslationType, { description: 'Where and when to pick up, in both languages.' })
  pickupInstructions!: Translation;
}

@InputType({ description: "The store's settings. Omitted means unchanged." })
class StoreSettingsInput {
  @Field(() => String, { nullable: true, description: 'From 0 to 25 with up to three decimals, such as `8.375`.' })
  taxPercent?: string | null;

  @Field(() => Cents, { nullable: true, description: 'The flat rate for an order. Null turns shipping off.' })
  shippingCents?: number | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether sales tax is added to shipping.' })
  isShippingTaxed?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether an order can be paid for when it is picked up.' })
  allowsPayingAtPickup?: boolean | null;

  @Field(() => Int, {
    nullable: true,
    description: 'For how many days, from 1 to 60, an unpaid order keeps its items.',
  })
  pickupDays?: number | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Where and when to pick up.' })
  pickupInstructions?: TranslationInput | null;
}

@ObjectType({ description: "The outcome of changing the store's settings." })
class StorePayload extends Payload {
  @Field(() => StoreType, { nullable: true, description: 'The settings as they now stand.' })
  store?: StoreType;
}

@Resolver(() => StoreType)
export class StoreResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => StoreType, { description: 'How the store charges and delivers.' })
  store(@Ctx() ctx: Context): Promise<StoreType> {
    return storeSettings(ctx);
  }

  @FieldResolver(() => String, { description: 'The sales-tax rate, such as `7.25`.' })
  taxPercent(@Root() { taxRate }: StoreSettings): string {
    return taxPercent(taxRate);
  }

  @FieldResolver(() => String, { description: "Where and when to pick up, in the request's language." })
  howToPickUp(@Ctx() ctx: Context, @Root() { pickupInstructions }: StoreSettings): string {
    return inLanguage(pickupInstructions, ctx.language);
  }

  @FieldResolver(() => Boolean, { description: 'Whether Stripe is connected. Shipping needs it.' })
  canPayOnline(@Ctx() ctx: Context): boolean {
    return canPayOnline(ctx);
  }

  @Scoped('admin:store')
  @Mutation(() => StorePayload, { description: 'Changes tax, shipping and pickup for orders placed from now on.' })
  async storeUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => StoreSettingsInput) input: StoreSettingsInput,
    @VersionArg() version?: number | null,
  ): Promise<StorePayload> {
    return { store: await updateSettings(ctx, input, version) };
  }
}
