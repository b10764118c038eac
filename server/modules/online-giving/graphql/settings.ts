import { Arg, Ctx, Field, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { updateSettings } from '../actions/settings.ts';
import { givingSettings } from '../queries/settings.ts';

@ObjectType('FeeRate', { description: 'What the processor keeps of a payment.' })
class FeeRateType {
  @Field(() => Int, { description: 'Its share, in hundredths of a percent: 290 is 2.9%.' })
  basisPoints!: number;

  @Field(() => Cents, { description: 'Added to the share.' })
  fixedCents!: number;

  @Field(() => Cents, { nullable: true, description: 'The cap, if there is one.' })
  mostCents!: number | null;
}

@InputType({ description: 'What the processor keeps of a payment.' })
class FeeRateInput {
  @Field(() => Int, { description: 'Its share, in hundredths of a percent, up to 1000.' })
  basisPoints!: number;

  @Field(() => Cents, { description: 'Added to the share; up to $5.' })
  fixedCents!: number;

  @Field(() => Cents, { nullable: true, description: 'The cap, if there is one.' })
  mostCents?: number | null;
}

@ObjectType({ description: 'The fees that a donor may cover.' })
abstract class GivingFees {
  @Field(() => FeeRateType, { description: 'For a card.' })
  cardFee!: FeeRateType;

  @Field(() => FeeRateType, { description: 'For a bank account.' })
  bankFee!: FeeRateType;

  @Field(() => Boolean, { description: 'Whether a donor may give from a bank account.' })
  offersBank!: boolean;
}

@ObjectType('WaysToGive', { description: 'What the giving page tells a donor.' })
class WaysToGiveType extends GivingFees {
  @TranslatedField('How to give at a service; may be empty.')
  inPerson!: Translation;

  @TranslatedField("How to give by mail, to be followed by the church's address; may be empty.")
  byMail!: Translation;

  @TranslatedField('Any other way, such as Zelle; may be empty.')
  otherWays!: Translation;
}

@ObjectType('GivingSettings', { description: 'The giving page, as the treasurer edits it.' })
class GivingSettingsType extends GivingFees {
  @Field(() => Int, { description: 'Rises with each change.' })
  version!: number;

  @Field(() => TranslationType, { description: 'How to give at a service.' })
  inPerson!: Translation;

  @Field(() => TranslationType, { description: 'How to give by mail.' })
  byMail!: Translation;

  @Field(() => TranslationType, { description: 'Any other way.' })
  otherWays!: Translation;
}

@InputType({ description: 'Changes to the giving page. A way with no text is not shown.' })
class GivingSettingsInput {
  @Field(() => FeeRateInput, { nullable: true, description: 'For a card.' })
  cardFee?: FeeRateInput | null;

  @Field(() => FeeRateInput, { nullable: true, description: 'For a bank account.' })
  bankFee?: FeeRateInput | null;

  @Field(() => Boolean, { nullable: true, description: 'ACH Direct Debit must be on at Stripe first.' })
  offersBank?: boolean | null;

  @Field(() => TranslationInput, { nullable: true, description: 'How to give at a service.' })
  inPerson?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'How to give by mail.' })
  byMail?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Any other way.' })
  otherWays?: TranslationInput | null;
}

@ObjectType({ description: 'The outcome of changing the giving page.' })
class GivingSettingsPayload extends Payload {
  @Field(() => GivingSettingsType, { nullable: true, description: 'As they now are.' })
  givingSettings?: GivingSettingsType;
}

@Resolver()
export class GivingSettingsResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => WaysToGiveType, { description: 'The fees of giving online, and the other ways to give.' })
  waysToGive(@Ctx() ctx: Context): Promise<WaysToGiveType> {
    return givingSettings(ctx);
  }

  @Scoped('admin:giving')
  @Query(() => GivingSettingsType, { description: 'The giving page, to edit.' })
  givingSettings(@Ctx() ctx: Context): Promise<GivingSettingsType> {
    return givingSettings(ctx);
  }

  @Scoped('admin:giving')
  @Mutation(() => GivingSettingsPayload, { description: 'Changes the giving page. Recurring gifts keep their totals.' })
  async givingSettingsUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => GivingSettingsInput) input: GivingSettingsInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<GivingSettingsPayload> {
    return { givingSettings: await updateSettings(ctx, input, version) };
  }
}
