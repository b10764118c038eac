import { Args, Ctx, Field, ID, InputType, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { EditableContent, PublishingInput } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { bannerActions } from '../actions/banners.ts';
import { currentBanners, listBanners } from '../queries/banners.ts';

@ObjectType('Banner', { description: 'A notice above every public page.' })
class BannerType {
  @Field(() => ID, { description: 'Identifies the banner.' })
  id!: string;

  @TranslatedField('What it says.')
  message!: Translation;

  @Field(() => String, { nullable: true, description: 'A path on this site, or a web address.' })
  link!: string | null;
}

@ObjectType('AdminBanner', { description: 'A banner, as editors see it.' })
class AdminBannerType extends EditableContent {
  @Field(() => TranslationType, { description: 'What it says.' })
  message!: Translation;

  @Field(() => String, { nullable: true, description: 'A path on this site, or a web address.' })
  link!: string | null;

  @Field(() => Day, { description: "The first day it shows, in the church's time zone." })
  firstDay!: string;

  @Field(() => Day, { description: 'The last day it shows.' })
  lastDay!: string;
}

@InputType({ description: "A banner's details. Omitted means unchanged; a new one needs a message and both days." })
class BannerInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What it says.' })
  message?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'A path such as `/events`, or a web address; null clears.' })
  link?: string | null;

  @Field(() => Day, { nullable: true, description: "The first day it shows, in the church's time zone." })
  firstDay?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day it shows.' })
  lastDay?: string | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new one is published at once.' })
  publishing?: PublishingInput | null;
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
}

export const bannerEdits = editResolvers(bannerActions, {
  scope: 'admin:content',
  type: AdminBannerType,
  input: BannerInput,
  payload: ['BannerPayload', 'banner'],
  create: ['bannerCreate', 'Adds a banner.'],
  update: ['bannerUpdate', 'Changes a banner.'],
  remove: ['bannerDelete', 'Removes a banner for good.'],
});
