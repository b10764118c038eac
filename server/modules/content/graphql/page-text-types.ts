import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { PublishingInput } from '#platform/graphql/publishing.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('PageText', { description: "A piece of a public page's wording." })
export class PageTextType {
  @Field(() => String, { description: 'The page and the place on it, such as `about.vision`.' })
  key!: string;

  @Field(() => String, { description: 'The wording as it was typed.' })
  text!: string;

  @Field(() => String, { description: 'The wording with its formatting, as safe HTML.' })
  html!: string;
}

@ObjectType('AdminPageText', { description: "A piece of wording, as editors see it. `{church}` is the church's name." })
export class AdminPageTextType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `pageTextUpdate`.' })
  version!: number;

  @Field(() => TranslationType, { description: 'What guests read now.' })
  live!: Translation;

  @Field(() => TranslationType, { nullable: true, description: 'An edit that guests do not see yet.' })
  draft!: Translation | null;

  @Field(() => DateTime, { nullable: true, description: 'When the draft goes live, if it is scheduled.' })
  publishAt!: Date | null;
}

@ObjectType('AdminPage', { description: 'A public page whose wording can be edited.' })
export class AdminPageType {
  @Field(() => String, { description: 'As `pageTexts` takes it.' })
  name!: string;

  @Field(() => String, { description: 'What editors call it.' })
  label!: string;

  @Field(() => String, { description: 'Where it is on the site.' })
  path!: string;

  @Rows(10)
  @Field(() => [AdminPageTextType], { description: 'Its texts, from the top down.' })
  texts!: AdminPageTextType[];
}

@InputType({ description: 'New wording for one text of a page.' })
export class PageTextInput {
  @Field(() => TranslationInput, { description: 'The wording.' })
  text!: TranslationInput;

  @Field(() => PublishingInput, {
    nullable: true,
    description: 'At once if omitted. Until then the live wording stays.',
  })
  publishing?: PublishingInput | null;
}
