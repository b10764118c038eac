import { Not, type SelectQueryBuilder } from 'typeorm';
import { ownHousehold } from '#modules/family';
import { Account, accountsOfOnePerson, confirmedPerson, ownAccount } from '#modules/identity';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { defineErrors } from '#platform/errors.ts';
import { line, optional, readFields } from '#platform/input.ts';
import { digestsOf, recordedDetails, standingShares } from '../details.ts';
import { Listing, SHAREABLE, type Shareable } from '../entities/listing.ts';
import { adultAccounts, entryFor, posesAsStaff, WAS_CHOSEN_AS_ADULT, type DirectoryEntry } from '../queries/entries.ts';

const errors = defineErrors({
  DIRECTORY_NEEDS_RECORD: {
    en: 'The office first has to confirm which record is yours. Please ask them.',
    es: 'Primero, la oficina debe confirmar cuál es su ficha. Por favor, pídaselo.',
  },
  DIRECTORY_CLAIMS_OFFICE: {
    en: 'This reads like a title of the church staff. Please say it another way, such as “I serve with the youth”.',
    es: 'Esto parece un cargo del equipo de la iglesia. Por favor, dígalo de otra forma, como «Sirvo con los jóvenes».',
  },
  DIRECTORY_ADULTS_ONLY: {
    en: 'Only adults can be in the directory. If our record of your age is wrong, tell the office.',
    es: 'Solo los adultos pueden estar en el directorio. Si tenemos mal su edad, avise a la oficina.',
  },
});

interface OwnListing {
  isListed: boolean;
  shares: Shareable[];
  changedDetails: Shareable[];
  about: string | null;
  available: DirectoryEntry;
}

/** Her other account's too, after a merge. */
function ownListings(ctx: Context): SelectQueryBuilder<Listing> {
  return ctx.db
    .createQueryBuilder(Listing, 'listing')
    .where(`listing.account_id IN ${accountsOfOnePerson(':accountId')}`, { accountId: signedInAs(ctx).accountId });
}

export async function ownListing(ctx: Context): Promise<OwnListing> {
  const account = await ownAccount(ctx);
  const { id: accountId } = account;
  const listing = await ownListings(ctx)
    .innerJoin(Account, 'account', 'account.id = listing.account_id')
    .andWhere(WAS_CHOSEN_AS_ADULT)
    .orderBy('listing.created_at', 'DESC')
    .getOne();
  const details = await recordedDetails(ctx, account);
  const shares = listing ? standingShares(listing, details) : [];
  const everything = { shares: [...SHAREABLE], digests: digestsOf(details, [...SHAREABLE]) };
  const entry = await entryFor(ctx, { id: accountId, accountId, ...everything, about: null });
  const { email, phone } = account;
  const available = (await confirmedPerson(ctx)) ? entry : { ...entry, email, phone, birthday: null };
  return {
    isListed: listing !== null,
    shares,
    changedDetails: listing?.shares.filter((part) => !shares.includes(part)) ?? [],
    about: listing?.about ?? null,
    available: available.address && !(await ownHousehold(ctx)) ? { ...available, address: null } : available,
  };
}

export async function saveListing(ctx: Context, input: { shares: Shareable[]; about?: string | null }): Promise<void> {
  const { accountId } = signedInAs(ctx);
  const { about } = readFields(input, { about: optional(line(200)) });
  if (!(await confirmedPerson(ctx))) throw errors.DIRECTORY_NEEDS_RECORD();
  if (!(await (await adultAccounts(ctx)).andWhere({ id: accountId }).getExists())) throw errors.DIRECTORY_ADULTS_ONLY();
  const shares = SHAREABLE.filter((part) => input.shares.includes(part));
  const account = await ownAccount(ctx);
  if (posesAsStaff(account, about)) throw errors.DIRECTORY_CLAIMS_OFFICE('about');
  const digests = digestsOf(await recordedDetails(ctx, account), shares);
  await inTransaction(ctx, async (tx) => {
    await tx.db.remove(
      await ownListings(tx)
        .andWhere({ accountId: Not(accountId) })
        .getMany(),
    );
    await tx.db.upsert(Listing, { accountId, shares, digests, about, createdAt: tx.now }, ['accountId']);
  });
}

export async function removeListing(ctx: Context): Promise<void> {
  await ctx.db.remove(await ownListings(ctx).getMany());
}

export async function listingData({ db }: Context, accountId: string): Promise<Record<string, unknown>> {
  const listing = await db.findOneBy(Listing, { accountId });
  return { directoryListing: listing && { shares: listing.shares, about: listing.about } };
}
