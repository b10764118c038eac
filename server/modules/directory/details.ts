import { createHash } from 'node:crypto';
import type { Account } from '#modules/identity';
import { loadHousehold, loadPerson, type Household } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Listing, Shareable } from './entities/listing.ts';

type Details = Partial<Record<Shareable, string | null>>;

function addressOf(household: Household | null): string | null {
  if (!household?.street) return null;
  const { street, city, region, postalCode } = household;
  return [street, city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
}

/** The details that come from the person's record, which others can edit. Only the holder can edit the account's. */
export async function recordedDetails(ctx: Context, account: Account): Promise<Details> {
  const person = account.personId ? await loadPerson(ctx, account.personId) : null;
  return {
    email: account.email ? null : person?.email,
    phone: account.phone ? null : person?.phone,
    address: person?.householdId && addressOf(await loadHousehold(ctx, person.householdId)),
    birthday: person?.birthDate && `--${person.birthDate.slice(-5)}`,
  };
}

const digestOf = (value: string): string => createHash('sha256').update(value).digest('hex');

export function digestsOf(details: Details, shares: Shareable[]): Listing['digests'] {
  return Object.fromEntries(shares.flatMap((part) => (details[part] ? [[part, digestOf(details[part])]] : [])));
}

/** The shared details that have not changed since the member shared them. */
export function standingShares(
  { shares, digests }: Pick<Listing, 'shares' | 'digests'>,
  details: Details,
): Shareable[] {
  const present = digestsOf(details, shares);
  return shares.filter((part) => !present[part] || present[part] === digests[part]);
}
