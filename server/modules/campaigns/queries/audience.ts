import { Any, type SelectQueryBuilder } from 'typeorm';
import { churchToday } from '#modules/church';
import { isOneOf, loadList, peopleMeeting, scopesBehind, type Rules } from '#modules/lists';
import { stoppedAmong, type Channel } from '#modules/messaging';
import { answersFrom, HISTORY_SCOPES, RecordHold, type Person } from '#modules/people';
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

async function rulesOf(ctx: Context, mailing: Mailing): Promise<Rules[]> {
  const { statuses, tags } = mailing.audience;
  const conditions = [isOneOf('status', statuses), isOneOf('tags', tags)].filter(({ values }) => values.length > 0);
  const list = await listOf(ctx, mailing);
  return [{ match: 'all', conditions }, ...(list ? [list.rules] : [])];
}

async function audienceQuery(ctx: Context, mailing: Mailing): Promise<SelectQueryBuilder<Person>> {
  return peopleMeeting(ctx, await rulesOf(ctx, mailing));
}

function namesInactive({ conditions }: Rules): boolean {
  return conditions.some((each) => each.criterion === 'status' && !each.isNegated && each.values.includes('inactive'));
}

/** Being written to says that one is on the list, so an address that is held for one of its scopes gets nothing. */
async function heldAmong(ctx: Context, mailing: Mailing, people: Person[]): Promise<Set<string>> {
  const { scopes = [] } = (await listOf(ctx, mailing)) ?? {};
  if (scopes.length === 0) return new Set();
  const holds = await ctx.db.findBy(RecordHold, {
    personId: Any(people.map(({ id }) => id)),
    scope: Any(HISTORY_SCOPES.filter((scope) => scopes.includes(scope) || scopes.includes('admin:*'))),
    kind: mailing.channel === 'email' ? 'email' : 'phone',
  });
  return new Set(holds.map(({ personId }) => personId));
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
    includesInactive: (await rulesOf(ctx, mailing)).some(namesInactive),
    held: await heldAmong(ctx, mailing, people),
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
