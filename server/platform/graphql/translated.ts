import { defaultFieldResolver, isObjectType, type GraphQLSchema } from 'graphql';
import { Extensions, Field, InputType, ObjectType } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { LANGUAGES, SPOKEN_LANGUAGES } from '#platform/text/locale.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { enumOf } from './enum.ts';

export const LanguageEnum = enumOf('Language', LANGUAGES, 'English or Spanish.');

export const SpokenLanguageEnum = enumOf(
  'SpokenLanguage',
  SPOKEN_LANGUAGES,
  'What a sermon, service or group is heard in. `both` is bilingual or has an interpreter.',
);

@ObjectType('Translation', { description: 'A text in both languages, as editors see it.' })
export class TranslationType implements Translation {
  @Field(() => String, { description: 'English; empty when missing.' })
  en!: string;

  @Field(() => String, { description: 'Spanish; empty when missing.' })
  es!: string;
}

@InputType({ description: 'A text in both languages. It replaces both; readers of a missing one get the other.' })
export class TranslationInput {
  @Field(() => String, { nullable: true, description: 'English.' })
  en?: string | null;

  @Field(() => String, { nullable: true, description: 'Spanish.' })
  es?: string | null;
}

/** Shows a stored Translation to readers as one string in their language. */
export function TranslatedField(description: string): PropertyDecorator {
  return (target, name) => {
    Field(() => String, { description })(target, name);
    Extensions({ isTranslated: true })(target, name);
  };
}

/** Gives each TranslatedField its resolver. As middleware, it would cost several promises for every value. */
export function translateFields(schema: GraphQLSchema): GraphQLSchema {
  const fields = Object.values(schema.getTypeMap()).flatMap((type) =>
    isObjectType(type) ? Object.values(type.getFields()) : [],
  );
  for (const field of fields.filter(({ extensions }) => extensions.isTranslated)) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (source, args, ctx: Context, info) =>
      inLanguage(resolve(source, args, ctx, info) as Translation, ctx.language);
  }
  return schema;
}
