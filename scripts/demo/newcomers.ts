import { Account, linkedPerson } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { sampleEmail } from './accounts.ts';

/** Someone for the office to approve. */
export async function addSampleNewcomer(ctx: Context): Promise<void> {
  const details = { email: sampleEmail('newcomer'), fullName: 'Sample Newcomer', lastSignInAt: ctx.now };
  await linkedPerson(ctx, await ctx.db.save(Account, { ...details, language: 'es' }));
}
