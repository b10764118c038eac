import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Payload } from '#platform/graphql/payload.ts';

@ObjectType('SongSource', { description: 'A song on one music service.' })
export class SongSourceType {
  @Field(() => String, { description: "The full track, on the service's own site." })
  url!: string;

  @Field(() => String, { description: 'The preview player, for an iframe.' })
  embedUrl!: string;
}

@ObjectType('ThemeSong', { description: 'The song that the site offers to play. With neither source there is none.' })
export class ThemeSongType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `themeSongUpdate`.' })
  version!: number;

  @Field(() => String, { nullable: true, description: "The song's name." })
  title!: string | null;
}

@InputType({ description: 'Changes to the theme song. Omitted means unchanged, and null or blank means clear.' })
export class ThemeSongInput {
  @Field(() => String, { nullable: true, description: "The song's name, in up to 80 characters." })
  title?: string | null;

  @Field(() => String, { nullable: true, description: 'A Spotify share link to a track, album or playlist.' })
  spotifyLink?: string | null;

  @Field(() => String, { nullable: true, description: 'An Apple Music share link to a song, album or playlist.' })
  appleLink?: string | null;
}

@ObjectType({ description: 'The outcome of changing the theme song.' })
export class ThemeSongPayload extends Payload {
  @Field(() => ThemeSongType, { nullable: true, description: 'The song as it now stands.' })
  themeSong?: ThemeSongType;
}
