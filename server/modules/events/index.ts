import { IsNull } from 'typeorm';
import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { rsvpHooks } from './actions/follow-event.ts';
import { extendEvents } from './actions/plan-dates.ts';
import { rsvps } from './actions/seating.ts';
import { EventDate, EventSeries } from './entities/event-date.ts';
import { EventQuestion } from './entities/event-question.ts';
import { ChurchEvent } from './entities/event.ts';
import { Registration } from './entities/registration.ts';
import { TicketLine, TicketOrder } from './entities/ticket-order.ts';
import { AdminEventResolver } from './graphql/admin-events.ts';
import { CalendarResolver } from './graphql/calendar.ts';
import { EventDateFields } from './graphql/date-fields.ts';
import { RegistrationResolver } from './graphql/registrations.ts';
import { DateRsvpFields, EventRsvpFields } from './graphql/rsvp-fields.ts';
import { RsvpResolver, ViewerRsvpFields } from './graphql/rsvps.ts';
import { exportRsvps } from './history.ts';
import { listCriteria } from './list-criteria.ts';
import { ticketBuyers, ticketOrders } from './order-kind.ts';
import { eventsSection } from './queries/annual-report.ts';
import { listedEventPages, searchEvents } from './queries/calendar.ts';
import { feedRoutes } from './routes.ts';
import { sampleEvents, seedSampleEvents } from './samples.ts';
import { translations } from './translations.ts';

export { copyEvent, createEvent, insertEvent, type GivenEvent } from './actions/events.ts';
export { inTurn } from './actions/seating.ts';
export { EventDate } from './entities/event-date.ts';
export { ChurchEvent, type PaymentChoice } from './entities/event.ts';
export { Registration } from './entities/registration.ts';
export { eventErrors } from './errors.ts';
export { PaymentChoiceEnum } from './graphql/enums.ts';
export { EventInput, ScheduleInput } from './graphql/event-inputs.ts';
export { EventDateType, EventType } from './graphql/event-types.ts';
export type { DatesChange, KindHooks } from './kinds.ts';
export { placeAsMove } from './new-place.ts';
export { attendedEventDates } from './queries/attendance.ts';
export { datesOfEvent, loadDate, loadDatesOfEvent, lockDate, placeOf, publishedDates } from './queries/dates.ts';
export { eventOf, isPublished, loadEvent, lockEvent } from './queries/events.ts';
export { datesThisWeek } from './queries/week.ts';

export const events: Module = {
  eventKinds: { ordinary: rsvpHooks },
  entities: [ChurchEvent, EventSeries, EventDate, EventQuestion, Registration, TicketOrder, TicketLine],
  publicFiles: ['SELECT image_id FROM event WHERE publish_at <= $1'],
  resolvers: [
    EventDateFields,
    CalendarResolver,
    AdminEventResolver,
    EventRsvpFields,
    DateRsvpFields,
    RsvpResolver,
    ViewerRsvpFields,
    RegistrationResolver,
  ],
  jobs: [extendEvents],
  orderKind: ticketOrders,
  listCriteria,
  personHandlers: [ticketBuyers.personHandler],
  signupKind: rsvps,
  async accountData(ctx, accountId) {
    return { accountRsvps: (await exportRsvps(ctx, { accountId, personId: IsNull() })).eventRsvps };
  },
  routes: feedRoutes,
  routeCosts: { '/events.ics': COSTS.feed },
  listedPages: listedEventPages,
  search: searchEvents,
  annualReport: [eventsSection],
  seed: { name: 'events', run: seedSampleEvents },
  samples: [sampleEvents],
  translations,
};
