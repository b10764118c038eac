import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { addBanner, deleteBanner, updateBanner } from '../actions/banners.ts';
import { currentBanners, listBanners } from '../queries/banners.ts';
import { AdminBannerType, BannerInput, BannerType } from './banner-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a banner.' })
class BannerPayload extends Payload {
  @Field(() => AdminBannerType, { nullable: true, description: 'As it now stands.' })
  banner?: AdminBannerType;
}

const AdminBannerConnection = connectionOf('AdminBanner', AdminBannerType);

@Resolver()
export class BannerResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => [BannerType], { description: "The banners for today in the church's time zone, newest first." })
  banners(@Ctx() ctx: Context): Promise<BannerType[]> {
    return currentBanners(ctx);
  }

  @Scoped('admin:content')
  @Query(() => AdminBannerConnection, { description: 'Every banner, the last to end first.' })
  adminBanners(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AdminBannerType>> {
    return listBanners(ctx, page);
  }

  @Scoped('admin:content')
  @Mutation(() => BannerPayload, { description: 'Adds a banner.' })
  async bannerCreate(@Ctx() ctx: Context, @Arg('input', () => BannerInput) input: BannerInput): Promise<BannerPayload> {
    return { banner: await addBanner(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => BannerPayload, { description: 'Changes a banner.' })
  async bannerUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => BannerInput) input: BannerInput,
    @VersionArg() version?: number | null,
  ): Promise<BannerPayload> {
    return { banner: await updateBanner(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a banner for good.' })
  bannerDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteBanner(ctx, id);
  }
}
