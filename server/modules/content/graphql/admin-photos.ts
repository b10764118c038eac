import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage, PICTURE_FILE, type FileUpload } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { FileArg } from '#platform/graphql/file-arg.ts';
import { addPhoto, photoActions } from '../actions/photos.ts';
import type { Photo } from '../entities/photo.ts';
import { listAllPhotos } from '../queries/photos.ts';
import { AdminPhotoType, PhotoInput, PhotoListArgs } from './photo-types.ts';

const AdminPhotoConnection = connectionOf('AdminPhoto', AdminPhotoType);

export const photoEdits = editResolvers(photoActions, {
  scope: 'admin:content',
  type: AdminPhotoType,
  input: PhotoInput,
  payload: ['PhotoPayload', 'photo'],
  find: ['adminPhoto', 'One photo, published or not.'],
  update: ['photoUpdate', "Changes a photo's details."],
  remove: ['photoDelete', 'Removes a photo and its files for good.'],
});

@Resolver(() => AdminPhotoType)
export class AdminPhotoResolver {
  @Scoped('admin:content')
  @Query(() => AdminPhotoConnection, { description: 'Every photo, drafts included, newest first.' })
  adminPhotos(@Ctx() ctx: Context, @Args(() => PhotoListArgs) args: PhotoListArgs): Promise<Page<AdminPhotoType>> {
    return listAllPhotos(ctx, args);
  }

  @FieldResolver(() => ImageType, { description: 'The picture in all its sizes.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: Photo): Promise<ImageType> {
    return found(await loadImage(ctx, imageId));
  }

  @Scoped('admin:content')
  @Mutation(() => photoEdits.payload, {
    description: 'Adds a JPEG, PNG, WebP or HEIC file of up to 30 MB to the gallery.',
  })
  async photoUpload(
    @Ctx() ctx: Context,
    @FileArg(PICTURE_FILE) file: FileUpload,
    @Arg('input', () => PhotoInput, { nullable: true }) input?: PhotoInput | null,
  ): Promise<{ row: Photo }> {
    return { row: await addPhoto(ctx, file, input ?? {}) };
  }
}
