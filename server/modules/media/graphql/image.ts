import { Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { PICTURE_FILE, imageKey, uploadImage } from '../actions/images.ts';
import type { Image } from '../entities/image.ts';
import { withSignature } from '../signed-urls.ts';
import type { FileUpload } from '../upload.ts';

@ObjectType('Image', { description: 'A picture, upright and without its location, in several sizes.' })
export class ImageType {
  @Field(() => ID, { description: 'Identifies the picture.' })
  id!: string;

  @Field(() => Int, { description: 'Of the largest size, in pixels.' })
  width!: number;

  @Field(() => Int, { description: 'Of the largest size, in pixels.' })
  height!: number;

  @Field(() => String, { description: 'The average colour as `#rrggbb`, to show while it loads.' })
  color!: string;
}

@ObjectType({ description: 'The outcome of uploading a picture.' })
export class ImagePayload extends Payload {
  @Field(() => ImageType, {
    nullable: true,
    description: 'The stored picture. It is removed after a day unless something uses it.',
  })
  image?: ImageType;
}

@Resolver(() => ImageType)
export class ImageResolver {
  @Scoped('admin:content')
  @Mutation(() => ImagePayload, { description: 'Stores a portrait or poster of up to 30 MB. Use its id within a day.' })
  async imageUpload(@Ctx() ctx: Context, @FileArg(PICTURE_FILE) file: FileUpload): Promise<ImagePayload> {
    return { image: await uploadImage(ctx, file) };
  }

  @FieldResolver(() => String, {
    description: 'The path of the largest size on this site. Unless the picture is public, it lasts 40 to 60 minutes.',
  })
  url(@Ctx() ctx: Context, @Root() { id, width }: Image): string | Promise<string> {
    return withSignature(ctx, id, (signature) => `/media/${imageKey(id, width)}${signature}`);
  }

  @FieldResolver(() => String, { description: 'Every size, as the value of an HTML `srcset`.' })
  srcSet(@Ctx() ctx: Context, @Root() { id, widths }: Image): string | Promise<string> {
    return withSignature(ctx, id, (signature) =>
      widths.map((width) => `/media/${imageKey(id, width)}${signature} ${width}w`).join(', '),
    );
  }
}
