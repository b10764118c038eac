import { Any } from 'typeorm';
import { rulesAreBroken } from '#modules/lists';
import { Message } from '#modules/messaging';
import { Person } from '#modules/people';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { sendCopy } from '../copies.ts';
import { CampaignRecipient } from '../entities/campaign-recipient.ts';
import { Campaign } from '../entities/campaign.ts';
import { campaignErrors } from '../errors.ts';
import { copyKey, listOf, planAudience, planCopies, type PlannedCopy } from '../queries/audience.ts';
import { lockCampaign } from '../queries/campaigns.ts';
import { auditCampaign } from './write.ts';

const ROWS_PER_INSERT = 1000;

/** `messageIds` holds, by `copyKey`, the copies that exist already. */
async function queueCopies(
  tx: Context,
  campaign: Campaign,
  plan: PlannedCopy[],
  messageIds = new Map<string, string>(),
): Promise<void> {
  const rows = [];
  for (const copy of plan) {
    const { person, address, language, skipReason } = copy;
    if (address && !skipReason) {
      const envelope = { to: address, language, personId: person.id, urgency: 'bulk' } as const;
      messageIds.set(copyKey(copy), await sendCopy(tx, campaign, envelope));
    }
    const messageId = !skipReason || skipReason === 'sharesAddress' ? messageIds.get(copyKey(copy)) : null;
    rows.push({ campaignId: campaign.id, personId: person.id, language, skipReason, messageId, createdAt: tx.now });
  }
  while (rows.length > 0) await tx.db.insert(CampaignRecipient, rows.splice(0, ROWS_PER_INSERT));
}

/** One transaction fixes the audience and queues every copy, so a crash leaves all of them or none. */
export const startCampaign = defineJob('campaign-start', (ctx, { id }: { id: string }) =>
  inTransaction(ctx, async (tx) => {
    const campaign = await tx.db.findOne(Campaign, { where: { id }, lock: { mode: 'for_no_key_update' } });
    if (campaign?.stage !== 'scheduled' || !campaign.sendAt || campaign.sendAt > tx.now) return;
    const startedList = await listOf(tx, campaign);
    if (startedList && (await rulesAreBroken(tx, startedList.rules))) {
      return void (await tx.db.update(Campaign, { id }, { stage: 'draft', sendAt: null, missedAt: campaign.sendAt }));
    }
    await queueCopies(tx, campaign, await planAudience(tx, campaign));
    await tx.db.update(Campaign, { id }, { stage: 'started', startedList });
  }),
);

export const RESENDABLE = ['failed', 'uncertain'] as const;

interface ResendInput {
  status: (typeof RESENDABLE)[number];
  recipientId?: string | null;
}

/** Looks these recipients up again, so that a corrected address is used and a new opt-out is heeded. */
export function resendCampaign(ctx: Context, id: string, { status, recipientId }: ResendInput): Promise<Campaign> {
  return inTransaction(ctx, async (tx) => {
    const campaign = await lockCampaign(tx, id);
    const rows = await tx.db.findBy(CampaignRecipient, { campaignId: id });
    const messages = await tx.db.find(Message, {
      select: { id: true, status: true, recipient: true },
      where: { id: Any(rows.flatMap(({ messageId }) => messageId ?? [])) },
    });
    const messageById = new Map<string | null, Message>(messages.map((message) => [message.id, message]));
    const chosen = rows.filter(
      (row) => (!recipientId || row.id === recipientId) && messageById.get(row.messageId)?.status === status,
    );
    const replaced = new Set(chosen.map(({ messageId }) => messageId));
    const again = rows.filter(({ messageId, personId }) => personId && replaced.has(messageId));
    if (campaign.stage !== 'started' || again.length === 0) throw campaignErrors.CAMPAIGN_NOTHING_TO_RESEND();

    const standing = new Map<string, string>();
    for (const { messageId, language } of rows) {
      const message = messageById.get(messageId);
      if (message && !replaced.has(messageId))
        standing.set(copyKey({ address: message.recipient, language }), message.id);
    }
    const people = await tx.db.find(Person, {
      where: { id: Any(again.flatMap(({ personId }) => personId ?? [])) },
      order: { createdAt: 'ASC', id: 'ASC' },
    });
    await tx.db.delete(CampaignRecipient, { id: Any(again.map((row) => row.id)) });
    await queueCopies(tx, campaign, await planCopies(tx, campaign, people, standing.keys()), standing);
    await auditCampaign(tx, campaign, { status, copies: replaced.size });
    return campaign;
  });
}
