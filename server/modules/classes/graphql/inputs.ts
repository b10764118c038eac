import { Field, ID, InputType } from 'type-graphql';
import { TranslationInput } from '#platform/graphql/translated.ts';

@InputType('ClassMaterialInput', { description: 'Something for those enrolled. Omitted means unchanged; null clears.' })
export class MaterialInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Needed for a new one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What to read or do, in Markdown.' })
  notes?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'A web address.' })
  link?: string | null;

  @Field(() => ID, { nullable: true, description: 'A file from `classFileUpload`.' })
  documentId?: string | null;
}
