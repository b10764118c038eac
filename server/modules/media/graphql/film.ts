import { Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { FILM_FILE, filmPath, uploadFilm } from '../actions/films.ts';
import type { Film } from '../entities/film.ts';
import type { FileUpload } from '../upload.ts';

@ObjectType('Film', { description: 'An uploaded MP4 or WebM film.' })
export class FilmType {
  @Field(() => ID, { description: 'Identifies the film.' })
  id!: string;
}

@ObjectType({ description: 'The outcome of uploading a film.' })
class FilmPayload extends Payload {
  @Field(() => FilmType, { nullable: true, description: 'The stored film.' })
  film?: FilmType;
}

@Resolver(() => FilmType)
export class FilmResolver {
  @FieldResolver(() => String, {
    description:
      'Its path on this site, which answers byte ranges. Unless the film is public, it lasts 40 to 60 minutes.',
  })
  url(@Ctx() ctx: Context, @Root() film: Film): Promise<string> {
    return filmPath(ctx, film);
  }

  @Scoped('admin:content')
  @Mutation(() => FilmPayload, { description: 'Stores an MP4 or WebM film of up to 50 MB. Use its id within a day.' })
  async filmUpload(@Ctx() ctx: Context, @FileArg(FILM_FILE) file: FileUpload): Promise<FilmPayload> {
    return { film: await uploadFilm(ctx, file) };
  }
}
