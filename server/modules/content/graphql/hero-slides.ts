import { Ctx, Field, FieldResolver, ID, InputType, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { FilmType, ImageType, loadFilm, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { heroSlideActions } from '../actions/hero-slides.ts';
import { STARTER_FILMS, type HeroSlide, type StarterFilm } from '../entities/hero-slide.ts';
import { allHeroSlides, publishedHeroSlides, slideFilmPath, slidePosterPath } from '../queries/home.ts';

const StarterFilmEnum = enumOf('StarterFilm', STARTER_FILMS, 'A film that comes with the site.');

@ObjectType('HeroSlide', { description: 'An announcement at the top of the home page, with its film.' })
class HeroSlideType {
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
class AdminHeroSlideType extends EditableContent {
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
class HeroSlideInput {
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

@Resolver(() => HeroSlideType)
export class HeroSlideResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(8)
  @Query(() => [HeroSlideType], { description: "The hero's announcements, in order." })
  heroSlides(@Ctx() ctx: Context): Promise<HeroSlideType[]> {
    return publishedHeroSlides(ctx);
  }

  @FieldResolver(() => String, { description: 'The path of the film on this site.' })
  filmUrl(@Ctx() ctx: Context, @Root() slide: HeroSlide): Promise<string> {
    return slideFilmPath(ctx, slide);
  }

  @FieldResolver(() => String, { description: 'The path of the still that stands in for the film.' })
  posterUrl(@Ctx() ctx: Context, @Root() slide: HeroSlide): Promise<string> {
    return slidePosterPath(ctx, slide);
  }
}

@Resolver(() => AdminHeroSlideType)
export class AdminHeroSlideResolver {
  @Scoped('admin:content')
  @Query(() => [AdminHeroSlideType], {
    description: 'Every announcement, drafts included, in order. There are at most 8.',
  })
  adminHeroSlides(@Ctx() ctx: Context): Promise<AdminHeroSlideType[]> {
    return allHeroSlides(ctx);
  }

  @FieldResolver(() => FilmType, { nullable: true, description: 'Its own film.' })
  film(@Ctx() ctx: Context, @Root() { filmId }: HeroSlide): Promise<FilmType | null> | null {
    return filmId ? loadFilm(ctx, filmId) : null;
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'The still of its own film.' })
  poster(@Ctx() ctx: Context, @Root() { posterId }: HeroSlide): Promise<ImageType | null> | null {
    return posterId ? loadImage(ctx, posterId) : null;
  }
}

export const heroSlideEdits = editResolvers(heroSlideActions, {
  scope: 'admin:content',
  type: AdminHeroSlideType,
  input: HeroSlideInput,
  payload: ['HeroSlidePayload', 'heroSlide'],
  create: ['heroSlideCreate', 'Adds an announcement at the end.'],
  update: ['heroSlideUpdate', 'Changes an announcement.'],
  move: ['heroSlideMove', 'Moves an announcement to a place in `adminHeroSlides`, counted from 0.'],
  remove: ['heroSlideDelete', 'Removes an announcement for good.'],
});
