import { Any, type SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import { isOneOf, loadList, peopleMeeting, scopesBehind } from '#modules/lists';
import { stoppedAmong, type Channel } from '#modules/messaging';
import { answersFrom, HISTORY_SCOPES, PERSON_STATUSES, RecordHold, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { Language } from '#platform/text/locale.ts';
import { languageFor } from '../copies.ts';
import type { AddressedList, Campaign } from '../entities/campaign.ts';
import { addressOf, reasonToSkip, type Circumstances, type SkipReason } from '../skip-reasons.ts';

export type Mailing = Pick<Campaign, 'channel' | 'body' | 'audience' | 'listId'> &
  Partial<Pick<Campaign, 'startedList'>>;

export interface PlannedCopy {
  person: Person;
  address: string | null;
  language: Language;
  skipReason: SkipReason | null;
}

export const copyKey = ({ address, language }: Pick<PlannedCopy, 'address' | 'language'>): string =>
  `${language} ${address}`;

export async function listOf(ctx: Context, { listId, startedList }: Mailing): Promise<AddressedList | null> {
  if (startedList) return startedList;
  if (!listId) return null;
  const { name, rules } = found(await loadList(ctx, listId));
  return { name, rules, scopes: await scopesBehind(ctx, rules) };
}

/** Without a list the deceased are in the audience too, and are reported as skipped. */
async function audienceQuery(ctx: Context, mailing: Mailing): Promise<SelectQueryBuilder<Person>> {
  const { statuses, tags } = mailing.audience;
  const conditions = [isOneOf('status', statuses.length > 0 ? statuses : [...PERSON_STATUSES])];
  if (tags.length > 0) conditions.push(isOneOf('tags', tags));
  const list = await listOf(ctx, mailing);
  return peopleMeeting(ctx, [{ match: 'all', conditions }, ...(list ? [list.rules] : [])]);
}

async function namesInactive(ctx: Context, mailing: Mailing): Promise<boolean> {
  const { conditions = [] } = (await listOf(ctx, mailing))?.rules ?? {};
  return [isOneOf('status', mailing.audience.statuses), ...conditions].some(
    (each) => each.criterion === 'status' && !each.isNegated && each.values.includes('inactive'),
  );
}

/** Being written to says that one is on the list, so an address that is held for one of its scopes gets nothing. */
async function holdsAgainst(ctx: Context, mailing: Mailing, people?: Person[]): Promise<RecordHold[]> {
  const { scopes = [] } = (await listOf(ctx, mailing)) ?? {};
  const guarded = HISTORY_SCOPES.filter((scope) => scopes.includes(scope) || scopes.includes('admin:*'));
  if (guarded.length === 0) return [];
  return ctx.db.findBy(RecordHold, {
    ...(people && { personId: Any(people.map(({ id }) => id)) }),
    scope: Any(guarded),
    kind: mailing.channel === 'email' ? 'email' : 'phone',
  });
}

/** The holds for which someone would now be skipped. */
export async function holdsInTheWay(ctx: Context, mailing: Mailing): Promise<RecordHold[]> {
  const holds = await holdsAgainst(ctx, mailing);
  if (holds.length === 0) return [];
  const ids = holds.map(({ personId }) => personId);
  const people = await (await audienceQuery(ctx, mailing)).andWhere({ id: Any(ids) }).getMany();
  const skipped = (await planCopies(ctx, mailing, people)).filter(({ skipReason }) => skipReason === 'unconfirmed');
  const skippedIds = new Set(skipped.map(({ person }) => person.id));
  return holds.filter(({ personId }) => skippedIds.has(personId));
}

/** The phones that texted STOP, or the email addresses that unsubscribed and have not subscribed since. */
export async function closedAmong(ctx: Context, channel: Channel, addresses: string[]): Promise<Set<string>> {
  if (channel === 'text') return stoppedAmong(ctx, addresses);
  // Only a later opt-in reopens an address, so other opt-outs are ignored here.
  const answers = (await answersFrom(ctx, channel, addresses)).filter(
    ({ source, isGranted }) => isGranted || source === 'unsubscribe',
  );
  const latest = new Map(answers.map((answer) => [answer.address, answer]));
  const unsubscribed = [...latest.values()].filter(({ isGranted }) => !isGranted);
  return new Set(unsubscribed.flatMap(({ address }) => address ?? []));
}

/** What each of these people would get now: one copy for each address and language, beyond those `alreadySent`. */
export async function planCopies(
  ctx: Context,
  mailing: Mailing,
  people: Person[],
  alreadySent: Iterable<string> = [],
): Promise<PlannedCopy[]> {
  const { channel } = mailing;
  const addresses = people.flatMap((person) => addressOf(person, channel) ?? []);
  const answers = channel === 'text' ? await answersFrom(ctx, channel, addresses) : [];
  const circumstances: Circumstances = {
    channel,
    today: await churchToday(ctx),
    includesInactive: await namesInactive(ctx, mailing),
    held: new Set((await holdsAgainst(ctx, mailing, people)).map(({ personId }) => personId)),
    closedAddresses: await closedAmong(ctx, channel, addresses),
    answered: new Set(answers.flatMap(({ personId }) => personId ?? [])),
  };
  const taken = new Set(alreadySent);
  return people.map((person) => {
    const copy = { person, address: addressOf(person, channel), language: languageFor(mailing, person.language) };
    const skipReason = reasonToSkip(person, circumstances) ?? (taken.has(copyKey(copy)) ? 'sharesAddress' : null);
    if (!skipReason) taken.add(copyKey(copy));
    return { ...copy, skipReason };
  });
}

export async function planAudience(ctx: Context, mailing: Mailing): Promise<PlannedCopy[]> {
  const people = await (
    await audienceQuery(ctx, mailing)
  )
    .orderBy('person.created_at')
    .addOrderBy('person.id')
    .getMany();
  return planCopies(ctx, mailing, people);
}
