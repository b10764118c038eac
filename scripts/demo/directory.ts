import { Account, linkedPerson } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Listing } from '#server/modules/directory/entities/listing.ts';
import { sampleEmail } from './accounts.ts';

const LISTINGS: Record<string, Pick<Listing, 'shares' | 'about'>> = {
  pastor: { shares: ['email', 'phone'], about: 'Glad to meet for coffee on a weekday morning.' },
  office: { shares: ['email'], about: 'En la oficina de martes a viernes.' },
  editor: { shares: [], about: null },
};

export async function addSampleDirectory(ctx: Context): Promise<void> {
  for (const [role, listing] of Object.entries(LISTINGS)) {
    const account = await ctx.db.findOneByOrFail(Account, { email: sampleEmail(role) });
    await linkedPerson(ctx, account);
    await ctx.db.insert(Listing, { ...listing, accountId: account.id });
  }
}
