import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('Announcement', { description: "News on the community's page." })
export class AnnouncementType {
  @Field(() => ID, { description: 'Identifies the announcement.' })
  id!: string;

  @TranslatedField('Its headline.')
  title!: Translation;

  @Field(() => DateTime, { description: 'When it was published.' })
  publishAt!: Date | null;

  @Field(() => Boolean, { description: 'Whether only members whom the church knows see it.' })
  isForMembers!: boolean;
}

@ObjectType('AdminAnnouncement', { description: 'An announcement, as editors see it.' })
export class AdminAnnouncementType extends EditableContent {
  @Field(() => TranslationType, { description: 'Its headline.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'Its text, with simple Markdown formatting.' })
  body!: Translation;

  @Field(() => Day, { nullable: true, description: 'The last day it shows; null for no end.' })
  lastDay!: string | null;

  @Field(() => Boolean, { description: 'Whether it stays above newer ones.' })
  isPinned!: boolean;

  @Field(() => Boolean, { description: 'Whether only members whom the church knows see it.' })
  isForMembers!: boolean;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@InputType({ description: 'An announcement. Omitted means unchanged; a new one needs a title and a body.' })
export class AnnouncementInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Its headline.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Its text, in up to 2,000 characters.' })
  body?: TranslationInput | null;

  @Field(() => Day, { nullable: true, description: "The last day it shows, in the church's time zone; null clears." })
  lastDay?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether it stays above newer ones.' })
  isPinned?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether only members whom the church knows see it.' })
  isForMembers?: boolean | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}
