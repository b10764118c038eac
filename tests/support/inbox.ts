import ICAL from 'ical.js';
import { Person } from '#modules/people';
import { inTransaction } from '#platform/context.ts';
import { receiveText } from '#server/modules/inbox/actions/receive-text.ts';
import { mutation } from './caller.ts';

const RECEIPT = 'receipt { confirmedBy startsAt calendarUrl }';
export const PLAN_VISIT = mutation('visitPlan', { input: 'VisitInput!' }, RECEIPT);
export const ASK_TO_JOIN = mutation('joinRequestSend', { input: 'JoinInput!' }, RECEIPT);
export const ASK_TO_MEET = mutation('meetingRequestSend', { input: 'MeetingRequestInput!' }, RECEIPT);
export const SERVICES = '{ visitServices { id name isMain dates { day startsAt } } }';

export const ITEM = `id version kind name status isUnread isOverdue dueOn email phone language message adults children
  childrenAges subject joinPath lastWords assignee { id name } person { id wantsTexts }
  appointment { startsAt isCancelled calendarUrl } thread { kind channel body authorName delivery { status } }`;

export const START_FOLLOW_UP = mutation(
  'followUpStart',
  { personId: 'ID!', input: 'FollowUpStartInput!' },
  'item { id }',
);

let guests = 0;

/** Someone new each time, with a family name that finds only them. */
export function newcomer(details = {}) {
  guests += 1;
  const number = String(guests).padStart(4, '0');
  return { firstName: 'Rosa', lastName: `Núñez${number}`, email: `guest${number}@example.org`, ...details };
}

export const newPhone = () => `+1559556${String((guests += 1)).padStart(4, '0')}`;

/** `field` is `signUps` or `meetingRequests`. */
export async function listed(caller, field, search, view = 'all') {
  const query = `query ($search: String, $view: InboxView!) { ${field}(search: $search, view: $view) { nodes { ${ITEM} } } }`;
  return (await caller.query(query, { search, view })).nodes;
}

/** The one event of a calendar file, as a parser that shares no code with the writer reads it. */
export function readCalendar(content) {
  const events = new ICAL.Component(ICAL.parse(String(content))).getAllSubcomponents('vevent');
  if (events.length !== 1) throw new Error(`The file has ${events.length} events`);
  const { uid, sequence, summary, location, startDate, endDate } = new ICAL.Event(events[0]);
  const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
  return { uid, sequence, summary, location, start, end, status: events[0].getFirstPropertyValue('status') };
}

export const fetchCalendar = async (url) => readCalendar(await (await fetch(url)).text());

export async function emailsDuring(site, work) {
  await site.runJobs();
  const before = site.smtp.emails.length;
  await work();
  await site.runJobs();
  return site.smtp.emails.slice(before);
}

export async function textFrom(site, { id }, phone, body) {
  const person = await site.ctx().db.findOneByOrFail(Person, { id });
  await inTransaction(site.ctx(), (tx) => receiveText(tx, { person, phone, body }));
}

export const onItem = (name, args) => mutation(name, { id: 'ID!', ...args }, 'item { id }');
export const replyIn = (noun) => onItem(`${noun}Reply`, { input: 'ReplyInput!' });
