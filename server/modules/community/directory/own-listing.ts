import { signedInAs, type Context } from '../../../platform/context.ts';
import { defineErrors } from '../../../platform/errors.ts';
import { line, optional, readFields } from '../../../platform/input.ts';
import { ownPerson } from '../../identity/index.ts';
import { adultAccounts, entryFor } from './entries.ts';
import { Listing, SHAREABLE } from './listing.ts';
import type { DirectoryListingInput, OwnListingType } from './types.ts';

const errors = defineErrors({
  DIRECTORY_NEEDS_RECORD: {
    en: 'The office first has to confirm which record is yours. Please ask them.',
    es: 'Primero, la oficina debe confirmar cuál es su ficha. Por favor, pídaselo.',
  },
  DIRECTORY_ADULTS_ONLY: {
    en: 'Only adults can be in the directory. If our record of your age is wrong, tell the office.',
    es: 'Solo los adultos pueden estar en el directorio. Si tenemos mal su edad, avise a la oficina.',
  },
});

export async function ownListing(ctx: Context): Promise<OwnListingType> {
  const { accountId } = signedInAs(ctx);
  const listing = await ctx.db.findOneBy(Listing, { accountId });
  return {
    isListed: listing !== null,
    shares: listing?.shares ?? [],
    about: listing?.about ?? null,
    available: await entryFor(ctx, { id: accountId, accountId, shares: [...SHAREABLE], about: null }),
  };
}

export async function saveListing(ctx: Context, input: DirectoryListingInput): Promise<void> {
  const { accountId } = signedInAs(ctx);
  const { about } = readFields(input, { about: optional(line(200)) });
  if (!(await ownPerson(ctx))) throw errors.DIRECTORY_NEEDS_RECORD();
  if (!(await (await adultAccounts(ctx)).andWhere({ id: accountId }).getExists())) throw errors.DIRECTORY_ADULTS_ONLY();
  const shares = SHAREABLE.filter((part) => input.shares.includes(part));
  await ctx.db.upsert(Listing, { accountId, shares, about }, ['accountId']);
}

export async function removeListing(ctx: Context): Promise<void> {
  await ctx.db.delete(Listing, { accountId: signedInAs(ctx).accountId });
}

export async function listingData({ db }: Context, accountId: string): Promise<Record<string, unknown>> {
  const listing = await db.findOneBy(Listing, { accountId });
  return { directoryListing: listing && { shares: listing.shares, about: listing.about } };
}
