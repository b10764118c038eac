import { Ctx, Field, FieldResolver, ID, InputType, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { createCustomField, deleteCustomField, updateCustomField } from '../actions/custom-fields.ts';
import { spellCustomValue } from '../custom-values.ts';
import { CUSTOM_FIELD_TYPES, type Choice, type CustomField, type FieldAudience } from '../entities/custom-field.ts';
import { loadFilledCount, visibleCustomFields, type CustomValue } from '../queries/custom-fields.ts';

const TypeEnum = enumOf('CustomFieldType', CUSTOM_FIELD_TYPES, 'What a custom field holds.');

const AUDIENCES: Record<FieldAudience, { description: string }> = {
  self: { description: 'Staff with admin:people, and the person, who may change it.' },
  office: { description: 'Staff with admin:people.' },
  medical: { description: 'Those of them with admin:medical.' },
  screening: { description: 'Those of them with admin:screening.' },
  pastoral: { description: 'Those of them with admin:pastoral.' },
  giving: { description: 'Those of them with admin:giving.' },
  administrators: { description: 'Only holders of admin:*.' },
};
const AudienceEnum = enumOf('CustomFieldAudience', AUDIENCES, 'Who sees a custom field, and knows that it exists.');

@ObjectType('CustomFieldChoice', { description: 'One answer of a field of type `choice`.' })
class ChoiceType implements Choice {
  @Field(() => ID, { description: 'The value that a person with this choice has.' })
  id!: string;

  @Field(() => TranslationType, { description: 'It can be reworded without changing anyone’s value.' })
  label!: Translation;
}

@ObjectType('CustomField', { description: 'A detail that the church itself added to every person’s record.' })
export class CustomFieldType {
  @Field(() => ID, { description: 'Names the field in `PersonInput.customValues`.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to `customFieldUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'Its label, and its heading in a spreadsheet.' })
  name!: Translation;

  @Field(() => TypeEnum, { description: 'What it holds.' })
  type!: CustomField['type'];

  @Rows(5)
  @Field(() => [ChoiceType], { description: 'Empty unless the type is `choice`.' })
  choices!: Choice[];

  @Field(() => AudienceEnum, { description: 'Who sees it.' })
  audience!: FieldAudience;
}

@ObjectType('CustomValue', { description: 'A person’s value for one of the church’s own fields.' })
export class CustomValueType {
  @Field(() => CustomFieldType, { description: 'The field that is filled in.' })
  field!: CustomFieldType;

  @Field(() => String, { description: 'Text, a number, `2027-03-28`, `true` or `false`, or a choice’s id.' })
  value!: string;
}

@InputType({ description: 'One answer of a field of type `choice`.' })
class CustomFieldChoiceInput {
  @Field(() => ID, { nullable: true, description: 'Omitted for a new one.' })
  id?: string | null;

  @Field(() => TranslationInput, { description: 'One language is enough.' })
  label!: TranslationInput;
}

@InputType({ description: 'A custom field. Omitted means unchanged; a new one needs a name and a type.' })
class CustomFieldInput {
  @Field(() => TranslationInput, { nullable: true, description: 'One language is enough.' })
  name?: TranslationInput | null;

  @Field(() => TypeEnum, { nullable: true, description: 'Fixed once anyone has a value.' })
  type?: CustomField['type'] | null;

  @Field(() => [CustomFieldChoiceInput], { nullable: true, description: 'Replaces all. One that is in use must stay.' })
  choices?: CustomFieldChoiceInput[] | null;

  @Field(() => AudienceEnum, { nullable: true, description: 'At first `office`. The caller must be in it.' })
  audience?: FieldAudience | null;
}

@Resolver(() => CustomValueType)
export class CustomValueResolver {
  @FieldResolver(() => String, { description: 'The value in words, in the request’s language.' })
  text(@Ctx() { language }: Context, @Root() { field, value }: CustomValue): string {
    return spellCustomValue(field, value, language);
  }
}

@Resolver(() => CustomFieldType)
export class CustomFieldResolver {
  @Scoped('admin:people')
  @Rows(15)
  @Query(() => [CustomFieldType], {
    description: 'Those that the caller may see, oldest first. A church has up to 100.',
  })
  customFields(@Ctx() ctx: Context): Promise<CustomFieldType[]> {
    return visibleCustomFields(ctx);
  }

  @Scoped('admin:people')
  @Costs(COSTS.statement)
  @FieldResolver(() => Int, { description: 'How many people have it filled in.' })
  filledCount(@Ctx() ctx: Context, @Root() { id }: CustomField): Promise<number> {
    return loadFilledCount(ctx, id);
  }
}

export const customFieldEdits = editResolvers(
  { create: createCustomField, update: updateCustomField, remove: deleteCustomField },
  {
    scope: 'admin:people',
    type: CustomFieldType,
    input: CustomFieldInput,
    payload: ['CustomFieldPayload', 'customField'],
    create: ['customFieldCreate', 'Adds a field to every person’s record.'],
    update: ['customFieldUpdate', 'Changes a field that the caller may see.'],
    remove: ['customFieldDelete', 'Removes a field and every person’s value for good.'],
  },
);
