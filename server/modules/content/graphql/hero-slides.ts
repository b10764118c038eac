import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { FilmType, ImageType, loadFilm, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { addHeroSlide, deleteHeroSlide, moveHeroSlide, updateHeroSlide } from '../actions/hero-slides.ts';
import type { HeroSlide } from '../entities/hero-slide.ts';
import { allHeroSlides, publishedHeroSlides, slideFilmPath, slidePosterPath } from '../queries/home.ts';
import { AdminHeroSlideType, HeroSlideInput, HeroSlideType } from './hero-slide-types.ts';

@ObjectType({ description: 'The outcome of adding or changing an announcement.' })
class HeroSlidePayload extends Payload {
  @Field(() => AdminHeroSlideType, { nullable: true, description: 'As it now stands.' })
  heroSlide?: AdminHeroSlideType;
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

  @Scoped('admin:content')
  @Mutation(() => HeroSlidePayload, { description: 'Adds an announcement at the end.' })
  async heroSlideCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => HeroSlideInput) input: HeroSlideInput,
  ): Promise<HeroSlidePayload> {
    return { heroSlide: await addHeroSlide(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => HeroSlidePayload, { description: 'Changes an announcement.' })
  async heroSlideUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => HeroSlideInput) input: HeroSlideInput,
    @VersionArg() version?: number | null,
  ): Promise<HeroSlidePayload> {
    return { heroSlide: await updateHeroSlide(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Moves an announcement to a place in `adminHeroSlides`, counted from 0.' })
  heroSlideMove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('position', () => Int) position: number,
  ): Promise<void> {
    return moveHeroSlide(ctx, id, position);
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes an announcement for good.' })
  heroSlideDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteHeroSlide(ctx, id);
  }
}
