import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { STARTER_FILMS, type StarterFilm } from '../entities/hero-slide.ts';

const StarterFilmEnum = enumOf('StarterFilm', STARTER_FILMS, 'A film that comes with the site.');

@ObjectType('HeroSlide', { description: 'An announcement at the top of the home page, with its film.' })
export class HeroSlideType {
  @Field(() => ID, { description: 'Identifies the announcement.' })
  id!: string;

  @TranslatedField('What is announced.')
  title!: Translation;

  @TranslatedField('One more line about it.')
  detail!: Translation;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('AdminHeroSlide', { description: 'An announcement of the hero, as editors see it.' })
export class AdminHeroSlideType extends EditableContent {
  @Field(() => TranslationType, { description: 'What is announced.' })
  title!: Translation;

  @Field(() => TranslationType, { description: 'One more line about it.' })
  detail!: Translation;

  @Field(() => StarterFilmEnum, { description: 'Plays while it has no film of its own.' })
  starterFilm!: StarterFilm;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample and was never rewritten.' })
  isSample!: boolean;
}

@InputType({ description: "A film of the church's own, with the still that stands in for it." })
class OwnFilmInput {
  @Field(() => ID, { description: 'From `filmUpload`.' })
  filmId!: string;

  @Field(() => ID, { nullable: true, description: 'From `imageUpload`. Without it the answer is `POSTER_REQUIRED`.' })
  posterId?: string | null;
}

@InputType({ description: "An announcement's details. Omitted means unchanged; null clears." })
export class HeroSlideInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What is announced. A new one needs it.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'One more line about it.' })
  detail?: TranslationInput | null;

  @Field(() => StarterFilmEnum, { nullable: true, description: 'Plays while it has no film of its own.' })
  starterFilm?: StarterFilm | null;

  @Field(() => OwnFilmInput, { nullable: true, description: 'Null goes back to the starter film.' })
  ownFilm?: OwnFilmInput | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
}
