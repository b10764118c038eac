import { Arg, Ctx, Field, FieldResolver, InputType, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { churchDetails, placeholdersIn } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { updateSettings } from '../actions/settings.ts';
import { statementSettings } from '../queries/settings.ts';

const PRINTED_DETAILS = ['street', 'city', 'postalCode', 'phone'];

@ObjectType('StatementSettings', { description: 'What every giving statement says about the church.' })
class StatementSettingsType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `statementSettingsUpdate`.' })
  version!: number;

  @Field(() => String, { nullable: true, description: "The church's legal name, when the site uses another." })
  legalName!: string | null;

  @Field(() => String, { nullable: true, description: 'The employer identification number, as `12-3456789`.' })
  ein!: string | null;

  @Field(() => String, { nullable: true, description: 'Whose name closes the letter.' })
  signerName!: string | null;

  @Field(() => TranslationType, { description: "The signer's title." })
  signerTitle!: Translation;

  @Field(() => TranslationType, { description: 'A few words of thanks.' })
  message!: Translation;
}

@InputType({ description: 'What statements say about the church. Omitted means unchanged; null clears.' })
class StatementSettingsInput {
  @Field(() => String, { nullable: true, description: "The church's legal name." })
  legalName?: string | null;

  @Field(() => String, { nullable: true, description: 'Nine digits, with or without a hyphen.' })
  ein?: string | null;

  @Field(() => String, { nullable: true, description: 'Whose name closes the letter.' })
  signerName?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: "The signer's title." })
  signerTitle?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Up to 500 characters of thanks.' })
  message?: TranslationInput | null;
}

@ObjectType({ description: 'The outcome of changing what statements say.' })
class StatementSettingsPayload extends Payload {
  @Field(() => StatementSettingsType, { nullable: true, description: 'The settings as they now stand.' })
  settings?: StatementSettingsType;
}

@Resolver(() => StatementSettingsType)
export class StatementSettingsResolver {
  @Scoped('admin:giving')
  @Query(() => StatementSettingsType, { description: 'What every giving statement says about the church.' })
  statementSettings(@Ctx() ctx: Context): Promise<StatementSettingsType> {
    return statementSettings(ctx);
  }

  @FieldResolver(() => Boolean, { description: "Whether the church's address or phone is still a placeholder." })
  async hasPlaceholders(@Ctx() ctx: Context): Promise<boolean> {
    return placeholdersIn(await churchDetails(ctx)).some((name) => PRINTED_DETAILS.includes(name));
  }

  @FieldResolver(() => Boolean, { description: 'False until an email provider is configured.' })
  canEmail(@Ctx() { mailer }: Context): boolean {
    return mailer !== undefined;
  }

  @Scoped('admin:giving')
  @Mutation(() => StatementSettingsPayload, { description: 'Changes the legal details and wording of statements.' })
  async statementSettingsUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => StatementSettingsInput) input: StatementSettingsInput,
    @VersionArg() version?: number | null,
  ): Promise<StatementSettingsPayload> {
    return { settings: await updateSettings(ctx, input, version) };
  }
}
