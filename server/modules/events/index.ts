import type { Module } from '../../platform/module.ts';
import { extendSeries } from './actions/plan-dates.ts';
import { EventDate } from './entities/event-date.ts';
import { EventQuestion } from './entities/event-question.ts';
import { EventSchedule } from './entities/event-schedule.ts';
import { ChurchEvent } from './entities/event.ts';
import { feedRoutes } from './feed/routes.ts';
import { AdminEventResolver } from './graphql/admin-events.ts';
import { CalendarResolver } from './graphql/calendar.ts';
import { EventDateFields } from './graphql/date-fields.ts';
import { listedEventPages, searchEvents } from './queries/calendar.ts';
import { plantSampleEvents, sampleEvents } from './samples.ts';
import { translations } from './translations.ts';

export { datesOfEvent } from './queries/dates.ts';
export { attendedDates, eventAttendanceByDay } from './queries/attendance.ts';
export { datesThisWeek } from './queries/week.ts';
export { addDays, daysBetween, weekdayOf } from './days.ts';
export { EventDateType } from './graphql/event-types.ts';
export { Registration } from './rsvp/entities/registration.ts';
export { rsvps } from './rsvp/module.ts';
export { ChurchEvent };
export { classes } from './classes/module.ts';
export { fishFry } from './fish-fry/module.ts';

export const events: Module = {
  entities: [ChurchEvent, EventSchedule, EventDate, EventQuestion],
  publicFiles: ['SELECT image_id FROM event WHERE publish_at <= $1'],
  resolvers: [EventDateFields, CalendarResolver, AdminEventResolver],
  jobs: [extendSeries],
  routes: feedRoutes,
  listedPages: listedEventPages,
  search: searchEvents,
  seed: { name: 'events', plant: plantSampleEvents },
  samples: [sampleEvents],
  translations,
};
