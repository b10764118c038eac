import { Account, linkedPerson } from '../../server/modules/identity/index.ts';
import type { Context } from '../../server/platform/context.ts';
import { sampleEmail } from './accounts.ts';

/** Someone for the office to approve. */
export async function addSampleNewcomer(ctx: Context): Promise<void> {
  const details = { email: sampleEmail('newcomer'), fullName: 'Sample Newcomer', lastSignInAt: ctx.now };
  await linkedPerson(ctx, await ctx.db.save(Account, { ...details, language: 'es' }));
}
