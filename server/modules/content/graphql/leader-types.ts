import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('Leader', { description: "A member of the church's leadership team." })
export class LeaderType {
  @Field(() => ID, { description: 'Identifies the leader.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Null until the church has entered it.' })
  name!: string | null;

  @TranslatedField('Their office.')
  title!: Translation;

  @TranslatedField('A few words about them.')
  biography!: Translation;
}

@ObjectType('AdminLeader', { description: 'A leader, as editors see them.' })
export class AdminLeaderType extends EditableContent {
  @Field(() => String, { nullable: true, description: 'Null until the church has entered it.' })
  name!: string | null;

  @Field(() => TranslationType, { description: 'Their office.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'A few words about them.' })
  biography!: Translation;
}

@InputType({ description: "A leader's details. Omitted means unchanged; null clears." })
export class LeaderInput {
  @Field(() => String, { nullable: true, description: 'Their name.' })
  name?: string | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Their office. A new leader needs one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'A few words about them.' })
  biography?: TranslationInput | null;

  @Field(() => ID, { nullable: true, description: 'A picture from `imageUpload`.' })
  portraitId?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}
