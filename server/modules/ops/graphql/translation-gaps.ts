import { Arg, Args, ArgsType, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { LanguageEnum, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { confirmTranslation, saveTranslation } from '../actions/translations.ts';
import { listTranslationGaps } from '../queries/translation-gaps.ts';

@ObjectType('TranslationGap', { description: 'A text whose other language is missing, or was left behind by an edit.' })
class TranslationGapType {
  @Field(() => ID, { description: 'Identifies the text with its present wording.' })
  id!: string;

  @Field(() => String, { description: 'What the item is, such as "Photo".' })
  kind!: string;

  @Field(() => String, { description: 'What the item is called; empty when it has no name.' })
  name!: string;

  @Field(() => String, { description: 'Which of its texts this is.' })
  field!: string;

  @Field(() => LanguageEnum, { description: 'The language that needs work; Spanish when neither does.' })
  language!: Language;

  @Field(() => Boolean, { description: 'False when it exists but was left behind.' })
  isMissing!: boolean;

  @Field(() => Boolean, { description: 'True when it needs no work, which only `includeComplete` lists.' })
  isComplete!: boolean;

  @Field(() => Boolean, { description: 'False when the caller may only look at it.' })
  isEditable!: boolean;

  @Field(() => Boolean, {
    description: "Whether `adminPath` is the caller's way to it. A translator's is `translationSave`.",
  })
  isOpenable!: boolean;

  @Field(() => [LanguageEnum], {
    description: "Those that `translationSave` must get unchanged, as in a place's name.",
  })
  lockedLanguages!: Language[];

  @Field(() => TranslationType, { description: 'The wording as it stands.' })
  text!: TranslationType;

  @Field(() => String, { description: 'Where it is edited in the portal.' })
  adminPath!: string;
}

@ArgsType()
class TranslationGapArgs extends SearchArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Lists the texts that need no work too, to proofread.' })
  includeComplete!: boolean;
}

const TranslationGapConnection = connectionOf('TranslationGap', TranslationGapType);

@Resolver()
export class TranslationGapResolver {
  @Scoped('admin:portal')
  @Costs(COSTS.statement * 20)
  @Query(() => TranslationGapConnection, {
    description: "What needs translation, among the items that the caller's scopes open.",
  })
  translationGaps(
    @Ctx() ctx: Context,
    @Args(() => TranslationGapArgs) args: TranslationGapArgs,
  ): Promise<Page<TranslationGapType>> {
    return listTranslationGaps(ctx, args);
  }

  @Scoped('admin:portal')
  @Mutation(() => Payload, { description: 'Marks a left-behind text of `translationGaps` as still right.' })
  translationConfirm(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return confirmTranslation(ctx, id);
  }

  @Scoped('admin:translations')
  @Mutation(() => Payload, {
    description: 'Rewords one text of `translationGaps` in both languages, and nothing else of its item.',
  })
  translationSave(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('text', () => TranslationInput) text: TranslationInput,
  ): Promise<void> {
    return saveTranslation(ctx, id, text);
  }
}
