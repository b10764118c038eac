import { Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { AUDIO_FILE, uploadAudio } from '../actions/audio.ts';
import { audioPreview } from '../audio-shelves.ts';
import type { FileUpload } from '../upload.ts';

/** Resolve it with a shelf's `playable`, or for editors with `audioPreview`. */
@ObjectType('Audio', { description: 'An uploaded MP3 or M4A recording.' })
export class AudioType {
  @Field(() => ID, { description: 'Identifies the recording.' })
  id!: string;

  @Field(() => String, {
    description: "Its path on this site, which answers byte ranges. An editor's lasts 40 to 60 minutes.",
  })
  url!: string;

  @Field(() => Int, { description: 'How long it plays.' })
  seconds!: number;

  @Field(() => Int, { description: 'In bytes.' })
  size!: number;
}

@ObjectType({ description: 'The outcome of uploading a recording.' })
class AudioPayload extends Payload {
  @Field(() => AudioType, { nullable: true, description: 'The stored recording.' })
  audio?: AudioType;
}

@Resolver()
export class AudioResolver {
  @Scoped('admin:content')
  @Mutation(() => AudioPayload, { description: 'Stores an MP3 or M4A file of up to 300 MB. Use its id within a day.' })
  async audioUpload(@Ctx() ctx: Context, @FileArg(AUDIO_FILE) file: FileUpload): Promise<AudioPayload> {
    return { audio: audioPreview(ctx, await uploadAudio(ctx, file)) };
  }
}
