import type { Module } from '#platform/module.ts';
import { fileSignUp } from './actions/file-item.ts';
import { seedSteps, stepTranslations } from './actions/first-visit-steps.ts';
import { sweepHeldSpam } from './actions/follow-up.ts';
import { calendarRoutes } from './calendar-file.ts';
import { FirstVisitStep } from './entities/first-visit-step.ts';
import { FirstVisit } from './entities/first-visit.ts';
import { InboxEntry } from './entities/inbox-entry.ts';
import { InboxItem } from './entities/inbox-item.ts';
import { stepEdits, FirstVisitStepResolver } from './graphql/first-visit-steps.ts';
import { FollowUpResolver } from './graphql/follow-ups.ts';
import { PublicFormsResolver } from './graphql/forms.ts';
import { inboxResolvers } from './graphql/inboxes.ts';
import { EntryFieldsResolver, ItemFieldsResolver } from './graphql/item-fields.ts';
import { inboxPersonHandler, ownItems } from './person-handlers.ts';

export { startFirstVisits } from './actions/first-visits.ts';
export { receiveText, recordTextSignUp } from './actions/receive-text.ts';
export { countItems as countInboxItems } from './queries/items.ts';
export { countMyFollowUps } from './queries/my-follow-ups.ts';

export const inbox: Module = {
  entities: [InboxItem, InboxEntry, FirstVisit, FirstVisitStep],
  resolvers: [
    PublicFormsResolver,
    ItemFieldsResolver,
    EntryFieldsResolver,
    ...inboxResolvers,
    FollowUpResolver,
    FirstVisitStepResolver,
    stepEdits.resolver,
  ],
  jobs: [fileSignUp, sweepHeldSpam],
  listedPages: () => ['/plan-visit', '/join-church', '/meet-a-pastor'].map((path) => ({ path })),
  routes: calendarRoutes,
  personHandlers: [inboxPersonHandler],
  accountData: ownItems,
  seed: { name: 'first-visit-steps', run: seedSteps },
  translations: [stepTranslations],
};
