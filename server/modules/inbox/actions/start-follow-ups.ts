import { isDeepStrictEqual } from 'node:util';
import { churchToday } from '#modules/church';
import { selectedPeople, type PeopleSelection } from '#modules/lists';
import { lockPeople, lockPerson } from '#modules/people';
import { audit, type AuditDetails } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import * as read from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import type { Translation } from '#platform/text/translation.ts';
import { InboxItem, type FollowUpKind, type ItemKind } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { itemName, itemsInView } from '../queries/items.ts';
import { checkAssignee } from '../queries/staff.ts';
import { startFirstVisits } from './first-visits.ts';
import { insertFollowUps, type FollowUpDetails, type Subject } from './insert-follow-ups.ts';

const MOST_AT_ONCE = 500;

interface DetailValidators {
  isConfidential: read.Validator<boolean | null | undefined, boolean>;
  title: read.Validator<read.OptionalString, string | null>;
  message: read.Validator<read.OptionalString, string | null>;
  cents: read.Validator<number | null | undefined, number | null>;
}

export function detailValidators(kind: ItemKind): DetailValidators {
  const title = read.line(120);
  return {
    isConfidential: read.required<boolean>,
    title: kind === 'other' || kind === 'firstVisit' ? title : read.optional(title),
    message: read.optional(read.paragraphs(2000)),
    cents(given) {
      if (kind === 'benevolence') return amount(1)(given);
      if (typeof given === 'number') throw inboxErrors.AMOUNT_NOT_BENEVOLENCE();
      return null;
    },
  };
}

/** Staff type a title once, in either language. */
export const subjectOf = (title: string | null): Translation | null => (title ? { en: title, es: title } : null);

/** The audit log is not pastor-only, so it never says whose confidential item it was. */
export async function auditItem(tx: Context, item: InboxItem, details: AuditDetails = {}): Promise<void> {
  await (item.isConfidential ? audit(tx, null) : audit(tx, await itemName(tx, item), details));
}

export interface StartInput extends read.InputOf<DetailValidators> {
  kind: FollowUpKind;
  assigneeId: string;
  dueOn: string;
  visitedOn?: string | null;
}

interface Start {
  details: FollowUpDetails;
  visitedOn: string | null;
}

function readStart(input: StartInput): Start {
  const { title, visitedOn, ...details } = read.readFields(input, {
    ...detailValidators(input.kind),
    assigneeId: read.line(40),
    dueOn: read.day,
    visitedOn: read.optional(read.day),
  });
  return { visitedOn, details: { ...details, kind: input.kind, subject: subjectOf(title) } };
}

/** Someone who has the very same follow-up open gets no second one. Only those that the caller may see count. */
async function start(
  tx: Context,
  people: Subject[],
  { details, visitedOn }: Start,
): Promise<Record<'started' | 'earlier', string[]>> {
  await checkAssignee(tx, 'followUps', details);
  const personIds = people.map(({ id }) => id);
  const open = await (
    await itemsInView(tx, 'open', 'followUps')
  )
    .andWhere('item.person_id = ANY(:personIds)', { personIds })
    .getMany();
  const same = open.filter((item) => isDeepStrictEqual({ ...item, ...details }, { ...item }));
  const others = people.filter(({ id }) => !same.some(({ personId }) => personId === id));
  const started = await insertFollowUps(tx, others, [details]);
  // The steps are not confidential, so they would give a confidential card away.
  if (details.kind === 'visitorCard' && !details.isConfidential) {
    await startFirstVisits(tx, personIds, {
      day: visitedOn ?? (await churchToday(tx)),
      assigneeId: details.assigneeId,
    });
  }
  return { started, earlier: same.map(({ id }) => id) };
}

export function startFollowUp(ctx: Context, personId: string, input: StartInput): Promise<InboxItem> {
  const request = readStart(input);
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const { started, earlier } = await start(tx, [await lockPerson(tx, personId)], request);
    const item = await tx.db.findOneByOrFail(InboxItem, { id: started[0] ?? earlier[0] });
    await auditItem(tx, item);
    return item;
  });
}

export function startFollowUps(
  ctx: Context,
  selection: PeopleSelection,
  input: StartInput,
): Promise<Record<'startedCount' | 'skippedCount', number>> {
  const request = readStart(input);
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const query = await selectedPeople(tx, selection);
    const people = await query
      .select(['person.id', 'person.language', 'person.status'])
      .limit(MOST_AT_ONCE + 1)
      .getMany();
    if (people.length > MOST_AT_ONCE) throw inboxErrors.TOO_MANY_TO_FOLLOW_UP(undefined, { limit: MOST_AT_ONCE });
    const wanted = people.filter(({ status }) => status !== 'deceased' || input.kind === 'funeral');
    const { started } = await start(tx, wanted, request);
    await audit(tx, null, input.isConfidential ? {} : { people: started.length });
    return { startedCount: started.length, skippedCount: people.length - started.length };
  });
}
