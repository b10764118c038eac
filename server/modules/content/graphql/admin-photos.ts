import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ImageType, loadImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { addPhoto, deletePhoto, updatePhoto } from '../actions/photos.ts';
import type { Photo } from '../entities/photo.ts';
import { findPhoto, listAllPhotos } from '../queries/photos.ts';
import { AdminPhotoType, PhotoInput, PhotoListArgs } from './photo-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a photo.' })
class PhotoPayload extends Payload {
  @Field(() => AdminPhotoType, { nullable: true, description: 'The photo as it now stands.' })
  photo?: AdminPhotoType;
}

const AdminPhotoConnection = connectionOf('AdminPhoto', AdminPhotoType);

@Resolver(() => AdminPhotoType)
export class AdminPhotoResolver {
  @Scoped('admin:content')
  @Query(() => AdminPhotoConnection, { description: 'Every photo, drafts included, newest first.' })
  adminPhotos(@Ctx() ctx: Context, @Args(() => PhotoListArgs) args: PhotoListArgs): Promise<Page<AdminPhotoType>> {
    return listAllPhotos(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => AdminPhotoType, { nullable: true, description: 'One photo, published or not.' })
  adminPhoto(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<AdminPhotoType | null> {
    return findPhoto(ctx, id);
  }

  @FieldResolver(() => ImageType, { description: 'The picture in all its sizes.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: Photo): Promise<ImageType> {
    return found(await loadImage(ctx, imageId));
  }

  @Scoped('admin:content')
  @Mutation(() => PhotoPayload, { description: 'Adds a JPEG, PNG, WebP or HEIC file of up to 30 MB to the gallery.' })
  async photoUpload(
    @Ctx() ctx: Context,
    @FileArg(PICTURE_FILE) file: FileUpload,
    @Arg('input', () => PhotoInput, { nullable: true }) input?: PhotoInput | null,
  ): Promise<PhotoPayload> {
    return { photo: await addPhoto(ctx, file, input ?? {}) };
  }

  @Scoped('admin:content')
  @Mutation(() => PhotoPayload, { description: "Changes a photo's details." })
  async photoUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PhotoInput) input: PhotoInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<PhotoPayload> {
    return { photo: await updatePhoto(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a photo and its files for good.' })
  photoDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePhoto(ctx, id);
  }
}
