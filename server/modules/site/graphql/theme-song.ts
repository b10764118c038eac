import { Arg, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { updateThemeSong } from '../actions/update-theme-song.ts';
import type { ThemeSong } from '../entities/theme-song.ts';
import { sourceAt, themeSong } from '../queries/theme-song.ts';
import { SongSourceType, ThemeSongInput, ThemeSongPayload, ThemeSongType } from './theme-song-types.ts';

@Resolver(() => ThemeSongType)
export class ThemeSongResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => ThemeSongType, { description: "The church's theme song." })
  themeSong(@Ctx() ctx: Context): Promise<ThemeSongType> {
    return themeSong(ctx);
  }

  @FieldResolver(() => SongSourceType, { nullable: true, description: 'The song on Spotify.' })
  spotify(@Root() { spotifyLink }: ThemeSong): SongSourceType | null {
    return sourceAt(spotifyLink);
  }

  @FieldResolver(() => SongSourceType, { nullable: true, description: 'The song on Apple Music.' })
  apple(@Root() { appleLink }: ThemeSong): SongSourceType | null {
    return sourceAt(appleLink);
  }

  @Scoped('admin:content')
  @Mutation(() => ThemeSongPayload, { description: 'Sets the theme song. Clearing both links removes the player.' })
  async themeSongUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => ThemeSongInput) input: ThemeSongInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<ThemeSongPayload> {
    return { themeSong: await updateThemeSong(ctx, input, version) };
  }
}
