import { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { saveEntry } from '#server/modules/notebook/actions/save-entry.ts';
import { markDay } from '#server/modules/reading-plans/actions/progress.ts';
import { publishedPlans } from '#server/modules/reading-plans/queries/plans.ts';
import { sampleEmail } from './accounts.ts';

/** The demo's member is three days into a plan, with a few things in her notebook. */
export async function addSampleReading(system: Context): Promise<void> {
  const { id: accountId } = await system.db.findOneByOrFail(Account, { email: sampleEmail('member') });
  const ctx: Context = { ...system, actor: { kind: 'member', name: 'Demo', scopes: [], accountId, sessionId: 'demo' } };
  const note = 'Read this to Mom at the hospital. Ask on Wednesday why it changes from "he" to "you".';
  await saveEntry(ctx, { kind: 'bookmark', anchor: 'John.3', value: 'on' });
  await saveEntry(ctx, { kind: 'highlight', anchor: 'Ps.23.4', value: 'gold' });
  await saveEntry(ctx, { kind: 'note', anchor: 'Ps.23.4', value: note });
  const [plan] = await publishedPlans(ctx);
  if (plan) for (const number of [1, 2, 3]) await markDay(ctx, plan.id, { number, isRead: true });
}
