import { Account, accountIsKnown } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Listing } from '../entities/listing.ts';
import { adultAccounts, entryFor, WAS_CHOSEN_AS_ADULT, type DirectoryEntry } from './entries.ts';

/** For staff: everyone whom members see in the directory, by person, with a way to read what they share. */
export async function listedPeople(ctx: Context): Promise<Map<string, () => Promise<DirectoryEntry>>> {
  const adults = (await adultAccounts(ctx)).select('adult.id');
  const listings = await ctx.db
    .createQueryBuilder(Listing, 'listing')
    .innerJoin(Account, 'account', 'account.id = listing.account_id')
    .select('listing.id, listing.shares, listing.digests, listing.about')
    .addSelect('account.id', 'accountId')
    .addSelect('account.person_id', 'personId')
    .where(`account.id IN (${adults.getQuery()})`, adults.getParameters())
    .andWhere(accountIsKnown('account'))
    .andWhere(WAS_CHOSEN_AS_ADULT)
    .orderBy('listing.created_at')
    .getRawMany<Listing & { personId: string }>();
  return new Map(listings.map((listing) => [listing.personId, () => entryFor(ctx, listing)]));
}
