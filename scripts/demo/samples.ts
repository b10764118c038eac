import { RecordHold } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { addSampleAccounts } from './accounts.ts';
import { addSampleReading } from './bible.ts';
import { addSampleCampaigns } from './campaigns.ts';
import { addSampleStudents } from './class-terms.ts';
import { addSampleDirectory } from './directory.ts';
import { addSampleDiscussions } from './discussions.ts';
import { addSampleRsvps } from './events.ts';
import { addSampleFamily } from './families.ts';
import { addSampleFishFries } from './fish-fries.ts';
import { addSampleGiving } from './giving.ts';
import { addSampleGroups } from './groups.ts';
import { addSampleInbox } from './inbox.ts';
import { addSampleLists } from './lists.ts';
import { addSampleNewcomer } from './newcomers.ts';
import { addSampleOnlineGifts } from './online-giving.ts';
import { addSamplePastWeeks } from './past-weeks.ts';
import { addSamplePeople } from './people.ts';
import { addSamplePrayers } from './prayers.ts';
import { addSampleOrders } from './store.ts';
import { addSampleVolunteers } from './volunteers.ts';

/** What the demo has beyond a new site's public samples. The test of every route runs on these too. */
export async function addDemoSamples(ctx: Context, password: string): Promise<void> {
  await addSampleAccounts(ctx, password);
  await addSamplePeople(ctx);
  await addSampleOrders(ctx);
  await addSampleReading(ctx);
  await addSampleLists(ctx);
  await addSampleCampaigns(ctx);
  await addSampleInbox(ctx);
  await addSampleRsvps(ctx);
  await addSampleGiving(ctx);
  await addSampleOnlineGifts(ctx);
  await addSampleVolunteers(ctx);
  await addSampleFishFries(ctx);
  await addSampleStudents(ctx);
  await addSampleDiscussions(ctx, await addSampleGroups(ctx));
  await addSamplePrayers(ctx);
  await addSampleDirectory(ctx);
  await addSampleFamily(ctx);
  // Releases the holds, as if the treasurer and the pastor had confirmed these people.
  await ctx.db.delete(RecordHold, { kind: 'identity' });
  await addSampleNewcomer(ctx);
  await addSamplePastWeeks(ctx);
}
