import type { SelectQueryBuilder } from 'typeorm';
import { stoppedAmong, type Channel } from '#modules/messaging';
import { answersFrom, Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Language } from '#platform/text/locale.ts';
import { languageFor } from '../copies.ts';
import type { Audience, Campaign } from '../entities/campaign.ts';
import { addressOf, reasonToSkip, type Circumstances, type SkipReason } from '../skip-reasons.ts';

/** For each list of an audience, the condition that a person matches one of its entries. */
const CRITERIA: Record<keyof Audience, string> = {
  statuses: 'person.status = ANY(:statuses)',
  tags: 'EXISTS (SELECT FROM unnest(person.tags) theirs, unnest(CAST(:tags AS text[])) wanted WHERE fold_text(theirs) = fold_text(wanted))',
};

export type Mailing = Pick<Campaign, 'channel' | 'body' | 'audience'>;

export interface PlannedCopy {
  person: Person;
  address: string | null;
  language: Language;
  skipReason: SkipReason | null;
}

export const copyKey = ({ address, language }: Pick<PlannedCopy, 'address' | 'language'>): string =>
  `${language} ${address}`;

export function audienceQuery({ db }: Context, audience: Audience): SelectQueryBuilder<Person> {
  const query = db.createQueryBuilder(Person, 'person');
  for (const name of Object.keys(CRITERIA) as (keyof Audience)[]) {
    if (audience[name].length > 0) query.andWhere(CRITERIA[name], { [name]: audience[name] });
  }
  return query;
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
  const { channel, audience } = mailing;
  const addresses = people.flatMap((person) => addressOf(person, channel) ?? []);
  const answers = channel === 'text' ? await answersFrom(ctx, channel, addresses) : [];
  const circumstances: Circumstances = {
    channel,
    includesInactive: audience.statuses.includes('inactive'),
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
  const people = await audienceQuery(ctx, mailing.audience)
    .orderBy('person.created_at')
    .addOrderBy('person.id')
    .getMany();
  return planCopies(ctx, mailing, people);
}
