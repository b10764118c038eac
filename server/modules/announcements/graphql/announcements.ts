import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { addAnnouncement, deleteAnnouncement, updateAnnouncement } from '../actions/announcements.ts';
import { Announcement } from '../entities/announcement.ts';
import { currentAnnouncements, listAnnouncements } from '../queries/announcements.ts';
import { AdminAnnouncementType, AnnouncementInput, AnnouncementType } from './types.ts';

@ObjectType({ description: 'The outcome of adding or changing an announcement.' })
class AnnouncementPayload extends Payload {
  @Field(() => AdminAnnouncementType, { nullable: true, description: 'As it now stands.' })
  announcement?: AdminAnnouncementType;
}

const AnnouncementConnection = connectionOf('Announcement', AnnouncementType);
const AdminAnnouncementConnection = connectionOf('AdminAnnouncement', AdminAnnouncementType);

@Resolver(() => AnnouncementType)
export class AnnouncementResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => AnnouncementConnection, {
    description: 'The current announcements, pinned and then newest first. Those for members need a known account.',
  })
  announcements(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<AnnouncementType>> {
    return currentAnnouncements(ctx, page);
  }

  @FieldResolver(() => String, { description: 'Its text as HTML that is safe to show.' })
  html(@Ctx() { language }: Context, @Root() { body }: Announcement): string {
    return formattedHtml(inLanguage(body, language));
  }

  @Scoped('admin:content')
  @Query(() => AdminAnnouncementConnection, { description: 'Every announcement, the newest first.' })
  adminAnnouncements(
    @Ctx() ctx: Context,
    @Args(() => SearchArgs) args: SearchArgs,
  ): Promise<Page<AdminAnnouncementType>> {
    return listAnnouncements(ctx, args);
  }

  @Scoped('admin:content')
  @Query(() => AdminAnnouncementType, { nullable: true, description: 'One announcement, published or not.' })
  adminAnnouncement(@Ctx() { db }: Context, @Arg('id', () => ID) id: string): Promise<AdminAnnouncementType | null> {
    return db.findOneBy(Announcement, { id });
  }

  @Scoped('admin:content')
  @Mutation(() => AnnouncementPayload, { description: 'Adds an announcement.' })
  async announcementCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => AnnouncementInput) input: AnnouncementInput,
  ): Promise<AnnouncementPayload> {
    return { announcement: await addAnnouncement(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => AnnouncementPayload, { description: 'Changes an announcement.' })
  async announcementUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => AnnouncementInput) input: AnnouncementInput,
    @VersionArg() version?: number | null,
  ): Promise<AnnouncementPayload> {
    return { announcement: await updateAnnouncement(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes an announcement for good.' })
  announcementDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteAnnouncement(ctx, id);
  }
}
