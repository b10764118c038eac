import { Arg, Args, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { imagePath, ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import type { Photo, PhotoCategory } from '../entities/photo.ts';
import { categoriesInUse, listPublishedPhotos, recentPhotos } from '../queries/photos.ts';
import { PhotoCategoryEnum, PhotoListArgs, PhotoType } from './photo-types.ts';

const PhotoConnection = connectionOf('Photo', PhotoType);

@Resolver(() => PhotoType)
export class GalleryResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => [PhotoType], { description: 'The newest photos, from 1 to 100 of them.' })
  gallery(
    @Ctx() ctx: Context,
    @Arg('limit', () => Int, { nullable: true, defaultValue: 8 }) limit: number | null,
  ): Promise<PhotoType[]> {
    return recentPhotos(ctx, limit ?? 8);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => PhotoConnection, { description: 'The whole gallery, newest first.' })
  photos(@Ctx() ctx: Context, @Args(() => PhotoListArgs) args: PhotoListArgs): Promise<Page<PhotoType>> {
    return listPublishedPhotos(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => [PhotoCategoryEnum], { description: 'The categories that have a published photo.' })
  photoCategories(@Ctx() ctx: Context): Promise<PhotoCategory[]> {
    return categoriesInUse(ctx);
  }

  @FieldResolver(() => ImageType, { description: 'The picture in all its sizes.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: Photo): Promise<ImageType> {
    return found(await loadImage(ctx, imageId));
  }

  @FieldResolver(() => String, { description: 'The full address of the largest size.' })
  async imageUrl(@Ctx() ctx: Context, @Root() photo: Photo): Promise<string> {
    const { id, width } = await this.image(ctx, photo);
    return ctx.config.publicUrl + (await imagePath(ctx, id, width));
  }
}
