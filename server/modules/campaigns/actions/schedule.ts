import { churchDetails } from '#modules/church';
import { workingList } from '#modules/lists';
import { withholdQueued } from '#modules/messaging';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import { clockTime, day, readFields } from '#platform/input.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { CampaignRecipient } from '../entities/campaign-recipient.ts';
import { Campaign } from '../entities/campaign.ts';
import { campaignErrors } from '../errors.ts';
import { campaignStatus, expectedReach, lockCampaign } from '../queries/campaigns.ts';
import { startCampaign } from './dispatch.ts';
import { auditCampaign, lockUnstarted } from './write.ts';

interface SendTimeInput {
  day: string;
  time: string;
}

async function readSendTime(ctx: Context, input: SendTimeInput): Promise<Date> {
  const given = readFields(input, { day, time: clockTime });
  const { timeZone } = await churchDetails(ctx);
  const sendAt = instantOf(given.day, given.time, timeZone);
  if (sendAt <= ctx.now) throw campaignErrors.CAMPAIGN_TIME_PASSED('time');
  return sendAt;
}

async function sendAtInstant(ctx: Context, id: string, sendAt: Date, version?: number | null): Promise<Campaign> {
  return inTransaction(ctx, async (tx) => {
    const campaign = await lockUnstarted(tx, id);
    if (typeof version === 'number' && version !== campaign.version) {
      throw commonErrors.EDIT_CONFLICT(undefined, { version: campaign.version });
    }
    if (campaign.listId) await workingList(tx, campaign.listId);
    // An empty audience is refused only for sending now, since it may fill before a later time.
    const isPointless = sendAt <= tx.now && (await expectedReach(tx, campaign)).copies === 0;
    if (isPointless) throw campaignErrors.CAMPAIGN_REACHES_NOBODY();
    await startCampaign.enqueue(tx, { id }, { runAt: sendAt, key: `campaign-${id}` });
    await auditCampaign(tx, campaign, { sendAt: sendAt.toISOString() });
    return tx.db.save(Campaign, { ...campaign, stage: 'scheduled', sendAt, missedAt: null });
  });
}

export function sendCampaign(ctx: Context, id: string, version?: number | null): Promise<Campaign> {
  return sendAtInstant(ctx, id, ctx.now, version);
}

export async function scheduleCampaign(
  ctx: Context,
  id: string,
  input: SendTimeInput,
  version?: number | null,
): Promise<Campaign> {
  return sendAtInstant(ctx, id, await readSendTime(ctx, input), version);
}

/** Before it starts, it becomes a draft again. In mid-send, the copies that are still waiting are held back. */
export function cancelCampaign(ctx: Context, id: string): Promise<Campaign> {
  return inTransaction(ctx, async (tx) => {
    const campaign = await lockCampaign(tx, id);
    await auditCampaign(tx, campaign);
    if (campaign.stage === 'cancelled') return campaign;
    if (campaign.stage !== 'started') return tx.db.save(Campaign, { ...campaign, stage: 'draft', sendAt: null });
    if ((await campaignStatus(tx, campaign)) === 'sent') throw campaignErrors.CAMPAIGN_FINISHED();
    const recipients = await tx.db.findBy(CampaignRecipient, { campaignId: id });
    await withholdQueued(
      tx,
      recipients.flatMap(({ messageId }) => messageId ?? []),
      'cancelled',
    );
    return tx.db.save(Campaign, { ...campaign, stage: 'cancelled' });
  });
}
