import { randomUUID } from 'node:crypto';
import ICAL from 'ical.js';
import { sendReminders } from '#server/modules/scheduling/actions/remind.ts';
import { mutation } from './caller.ts';
import { setClock } from './clock.ts';

const DATE = 'id day endDay startTime endTime startsAt isCancelled seatsLeft';
const RSVP = `id token name status ending partySize waitlistPlace answers { value } date { id day startTime }
  balance { dueCents onlineCents refundedCents overpaidCents }`;

export const EVENT_CREATE = mutation(
  'eventCreate',
  { input: 'EventInput!', schedule: 'EventScheduleInput!' },
  'event { id slug questions { id } }',
);
export const EVENT_UPDATE = mutation('eventUpdate', { id: 'ID!', input: 'EventInput!' });
export const DATE_CHANGE = mutation('eventDateChange', {
  id: 'ID!',
  reach: 'EventReach!',
  input: 'EventDateChangeInput!',
});
export const DATE_CANCEL = mutation('eventDateCancel', { id: 'ID!', reach: 'EventReach!', reason: 'TranslationInput' });
export const RSVP_CREATE = mutation(
  'eventRsvpCreate',
  { dateId: 'ID!', input: 'EventRsvpInput!' },
  `rsvp { ${RSVP} } checkoutUrl`,
);
export const RSVP_UPDATE = mutation(
  'eventRsvpUpdate',
  { token: 'String!', input: 'EventRsvpChangeInput!' },
  `rsvp { ${RSVP} }`,
);
export const RSVP_CANCEL = mutation('eventRsvpCancel', { token: 'String!' }, `rsvp { ${RSVP} }`);

export async function datesOf(staff, { id }) {
  const query = `query ($id: ID!) { adminEventDates(eventId: $id, first: 100) { nodes { ${DATE} } } }`;
  return (await staff.query(query, { id })).nodes;
}

/** Published, and taking RSVPs. */
export async function addEvent(staff, schedule, details = {}) {
  const title = { en: `Supper ${randomUUID().slice(0, 6)}`, es: 'Cena' };
  const input = { title, takesRsvps: true, publishing: { status: 'published' }, ...details };
  const { event } = await staff.mutate(EVENT_CREATE, { input, schedule });
  const dates = await datesOf(staff, event);
  return { ...event, title: input.title.en, dates, date: dates[0] };
}

export const someone = (details = {}) => ({
  firstName: 'Ana',
  lastName: 'Vega',
  email: `${randomUUID().slice(0, 8)}@example.org`,
  ...details,
});

export async function rsvpAsGuest(site, date, { language = 'en', contact = someone(), ...input } = {}) {
  const { rsvp, checkoutUrl } = await site
    .guest()
    .with({ language })
    .mutate(RSVP_CREATE, { dateId: date.id, input: { contact, ...input } });
  return { ...rsvp, checkoutUrl, email: contact.email };
}

export const reread = (site, { token }) =>
  site.guest().query(`query ($token: String!) { eventRsvp(token: $token) { ${RSVP} } }`, { token });

/** Two workers at once, as a job may run twice. */
export async function remindAt(site, time) {
  setClock(time);
  await Promise.all([sendReminders.run(site.ctx()), sendReminders.run(site.ctx())]);
}

/** The feed as ical.js reads it, with nothing but the file's own time zone. */
export async function readFeed(site, title, path = '/events.ics') {
  const text = await (await fetch(site.url + path)).text();
  const all = new ICAL.Component(ICAL.parse(text)).getAllSubcomponents('vevent');
  const entries = all.filter((each) => each.getFirstPropertyValue('summary') === title);
  const instant = (time) =>
    time.isDate ? time.toString() : new Date(time.toUnixTime() * 1000).toISOString().slice(0, 16);
  const starts = [];
  for (const entry of entries.filter((each) => !each.hasProperty('recurrence-id'))) {
    if (entry.getFirstPropertyValue('status') === 'CANCELLED') continue;
    const isItsException = (each) =>
      each.hasProperty('recurrence-id') && each.getFirstPropertyValue('uid') === entry.getFirstPropertyValue('uid');
    const series = new ICAL.Event(entry, { exceptions: entries.filter(isItsException) });
    const occurrences = series.iterator();
    for (let next = occurrences.next(), count = 0; next && count < 100; next = occurrences.next(), count += 1) {
      starts.push(instant(series.getOccurrenceDetails(next).startDate));
    }
  }
  return { text, entries, starts: starts.sort() };
}
