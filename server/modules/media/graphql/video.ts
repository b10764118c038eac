import { Field, ObjectType } from 'type-graphql';

/** Resolve it with `videoAt`. */
@ObjectType('Video', { description: 'A video or stream that YouTube, Vimeo or Facebook hosts.' })
export class VideoType {
  @Field(() => String, { description: '`YouTube`, `Vimeo` or `Facebook`.' })
  host!: string;

  @Field(() => String, { description: 'Its page there.' })
  url!: string;

  @Field(() => String, { description: 'The player for an iframe, which starts by itself.' })
  embedUrl!: string;
}
