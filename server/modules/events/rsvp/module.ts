import { IsNull } from 'typeorm';
import type { Module } from '../../../platform/module.ts';
import { defineKind } from '../kinds.ts';
import { rsvpHooks } from './actions/follow-event.ts';
import { sendReminders } from './actions/remind.ts';
import { checkHold, seatPayments } from './actions/seating.ts';
import { Registration } from './entities/registration.ts';
import { DateRsvpFields, EventRsvpFields } from './graphql/event-fields.ts';
import { RegistrationResolver } from './graphql/registrations.ts';
import { RsvpResolver, ViewerRsvpFields } from './graphql/rsvps.ts';
import { exportRsvps, rsvpsOfPerson } from './person-handler.ts';

defineKind('ordinary', rsvpHooks);

export const rsvps: Module = {
  entities: [Registration],
  resolvers: [EventRsvpFields, DateRsvpFields, RsvpResolver, ViewerRsvpFields, RegistrationResolver],
  jobs: [checkHold, seatPayments, sendReminders],
  personHandlers: [rsvpsOfPerson],
  async accountData(ctx, accountId) {
    return { accountRsvps: (await exportRsvps(ctx, { accountId, personId: IsNull() })).eventRsvps };
  },
};
