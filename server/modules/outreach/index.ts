import type { Module } from '../../platform/module.ts';
import { fileSignUp } from './inbox/actions/file-sign-up.ts';
import { sweepHeldSpam } from './inbox/actions/follow-up.ts';
import { calendarRoutes } from './inbox/calendar-file.ts';
import { InboxEntry } from './inbox/entities/inbox-entry.ts';
import { InboxItem } from './inbox/entities/inbox-item.ts';
import { PublicFormsResolver } from './inbox/graphql/forms.ts';
import { inboxResolvers } from './inbox/graphql/inboxes.ts';
import { EntryFieldsResolver, ItemFieldsResolver } from './inbox/graphql/item-fields.ts';
import { inboxPersonHandler, ownItems } from './inbox/person-handler.ts';

export { campaigns } from './campaigns/module.ts';
export { countItems as countInboxItems } from './inbox/queries/items.ts';
export { texting } from './texting/module.ts';

export const outreach: Module = {
  entities: [InboxItem, InboxEntry],
  resolvers: [PublicFormsResolver, ItemFieldsResolver, EntryFieldsResolver, ...inboxResolvers],
  jobs: [fileSignUp, sweepHeldSpam],
  listedPages: () => ['/plan-visit', '/join-church', '/meet-a-pastor'].map((path) => ({ path })),
  routes: calendarRoutes,
  personHandlers: [inboxPersonHandler],
  accountData: ownItems,
};
