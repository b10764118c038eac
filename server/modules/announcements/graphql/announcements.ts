import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs, SearchArgs } from '#platform/graphql/connection.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { announcementActions } from '../actions/announcements.ts';
import type { Announcement } from '../entities/announcement.ts';
import { currentAnnouncements, listAnnouncements } from '../queries/announcements.ts';
import { AdminAnnouncementType, AnnouncementInput, AnnouncementType } from './types.ts';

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
}

export const announcementEdits = editResolvers(announcementActions, {
  scope: 'admin:content',
  type: AdminAnnouncementType,
  input: AnnouncementInput,
  payload: ['AnnouncementPayload', 'announcement'],
  find: ['adminAnnouncement', 'One announcement, published or not.'],
  create: ['announcementCreate', 'Adds an announcement.'],
  update: ['announcementUpdate', 'Changes an announcement.'],
  remove: ['announcementDelete', 'Removes an announcement for good.'],
});
