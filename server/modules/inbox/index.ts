import type { Module } from '#platform/module.ts';
import { fileSignUp } from './actions/file-item.ts';
import { sweepHeldSpam } from './actions/follow-up.ts';
import { calendarRoutes } from './calendar-file.ts';
import { InboxEntry } from './entities/inbox-entry.ts';
import { InboxItem } from './entities/inbox-item.ts';
import { PublicFormsResolver } from './graphql/forms.ts';
import { inboxResolvers } from './graphql/inboxes.ts';
import { EntryFieldsResolver, ItemFieldsResolver } from './graphql/item-fields.ts';
import { inboxPersonHandler, ownItems } from './person-handlers.ts';

export { receiveText, recordTextSignUp } from './actions/receive-text.ts';
export { countItems as countInboxItems } from './queries/items.ts';

export const inbox: Module = {
  entities: [InboxItem, InboxEntry],
  resolvers: [PublicFormsResolver, ItemFieldsResolver, EntryFieldsResolver, ...inboxResolvers],
  jobs: [fileSignUp, sweepHeldSpam],
  listedPages: () => ['/plan-visit', '/join-church', '/meet-a-pastor'].map((path) => ({ path })),
  routes: calendarRoutes,
  personHandlers: [inboxPersonHandler],
  accountData: ownItems,
};
