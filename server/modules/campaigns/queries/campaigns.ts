import { Any, type SelectQueryBuilder } from 'typeorm';
import { rulesAreVisible, type ListUse } from '#modules/lists';
import type { MessageStatus } from '#modules/messaging';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import type { Language } from '#platform/text/locale.ts';
import { titleOf } from '../copies.ts';
import { CampaignRecipient } from '../entities/campaign-recipient.ts';
import { Campaign, hasStarted } from '../entities/campaign.ts';
import { SKIP_REASONS, type SkipReason } from '../skip-reasons.ts';
import { holdsInTheWay, planAudience, type Mailing } from './audience.ts';

export type CampaignStatus = 'draft' | 'scheduled' | 'sending' | 'sent' | 'cancelled';

/** The number of people in an audience who share these values. */
interface Tally {
  language: Language;
  skipReason: SkipReason | null;
  status?: MessageStatus | null;
  count: number;
}

export interface Reach {
  copies: number;
  languages: { language: Language; count: number }[];
  skipped: { reason: SkipReason; count: number }[];
}

/** An SQL condition: a campaign to a list is known only to those who may know of the list. */
export function campaignIsVisible(ctx: Context, alias: string): Promise<string> {
  return rulesAreVisible(
    ctx,
    `coalesce(${alias}.started_list->'rules', (SELECT rules FROM people_list WHERE id = ${alias}.list_id))`,
  );
}

async function visibleCampaigns(ctx: Context): Promise<SelectQueryBuilder<Campaign>> {
  return ctx.db.createQueryBuilder(Campaign, 'campaign').where(await campaignIsVisible(ctx, 'campaign'));
}

export async function listCampaigns(
  ctx: Context,
  args: PageRequest & { search?: string | null },
): Promise<Page<Campaign>> {
  const words = ['subject', 'body'].flatMap((column) => [`campaign.${column}->>'en'`, `campaign.${column}->>'es'`]);
  const query = matchingWords(await visibleCampaigns(ctx), words, args.search);
  return paginate(query, args, { by: 'campaign.created_at', descending: true });
}

export async function countMissedCampaigns(ctx: Context): Promise<number> {
  return (await visibleCampaigns(ctx)).andWhere('campaign.missed_at IS NOT NULL').getCount();
}

/** The holds that keep, or kept, someone from a campaign that the caller may see. She has the scopes to confirm them. */
export async function awaitedHolds(ctx: Context): Promise<string[]> {
  if (!can(ctx.actor, 'admin:messages')) return [];
  const campaigns = await (
    await visibleCampaigns(ctx)
  )
    .andWhere(
      `(campaign.stage IN ('draft', 'scheduled') AND campaign.list_id IS NOT NULL OR campaign.id IN (
        SELECT campaign_id FROM campaign_recipient JOIN record_hold USING (person_id)
        WHERE skip_reason = 'unconfirmed' AND kind IN ('email', 'phone')))`,
    )
    .getMany();
  const holds = await Promise.all(campaigns.map((campaign) => holdsInTheWay(ctx, campaign)));
  return holds.flat().map(({ id }) => id);
}

export async function findCampaign(ctx: Context, id: string): Promise<Campaign | null> {
  return (await visibleCampaigns(ctx)).andWhere({ id }).getOne();
}

export async function lockCampaign(tx: Context, id: string): Promise<Campaign> {
  return found(await (await visibleCampaigns(tx)).andWhere({ id }).setLock('for_no_key_update').getOne());
}

export const loadListUses = defineLoader(async ({ db, language }, listIds): Promise<ListUse[][]> => {
  const unsent = await db.find(Campaign, {
    where: { listId: Any(listIds), stage: Any(['draft', 'scheduled']) },
    order: { createdAt: 'ASC' },
  });
  return listIds.map((id) =>
    unsent
      .filter(({ listId }) => listId === id)
      .map((campaign) => ({
        scope: 'admin:messages',
        name: titleOf(campaign, language),
        adminPath: `/admin/email/${campaign.id}`,
        isScheduled: campaign.stage === 'scheduled',
      })),
  );
});

const loadTallies = defineLoader(async ({ db }, ids): Promise<Tally[][]> => {
  const rows = await db
    .createQueryBuilder(CampaignRecipient, 'recipient')
    .leftJoin('message', 'message', 'message.id = recipient.message_id')
    .select('recipient.campaign_id', 'campaignId')
    .addSelect('recipient.language', 'language')
    .addSelect('recipient.skip_reason', 'skipReason')
    .addSelect('message.status', 'status')
    .addSelect('CAST(count(*) AS integer)', 'count')
    .where('recipient.campaign_id = ANY(:ids)', { ids })
    .groupBy('1, 2, 3, 4')
    .getRawMany<Tally & { campaignId: string }>();
  return ids.map((id) => rows.filter(({ campaignId }) => campaignId === id));
});

function totalsBy<Key extends string>(
  tallies: Tally[],
  keyOf: (tally: Tally) => Key | null | undefined,
): Map<Key, number> {
  const totals = new Map<Key, number>();
  for (const tally of tallies) {
    const key = keyOf(tally);
    if (key) totals.set(key, (totals.get(key) ?? 0) + tally.count);
  }
  return totals;
}

function reachOf(tallies: Tally[]): Reach {
  const copies = totalsBy(tallies, ({ language, skipReason }) => (skipReason ? null : language));
  const skipped = totalsBy(tallies, ({ skipReason }) => skipReason);
  const languages = [...copies].sort().map(([language, count]) => ({ language, count }));
  return {
    copies: languages.reduce((sum, { count }) => sum + count, 0),
    languages,
    skipped: (Object.keys(SKIP_REASONS) as SkipReason[])
      .map((reason) => ({ reason, count: skipped.get(reason) ?? 0 }))
      .filter(({ count }) => count > 0),
  };
}

export async function expectedReach(ctx: Context, mailing: Mailing): Promise<Reach> {
  return reachOf((await planAudience(ctx, mailing)).map((copy) => ({ ...copy, count: 1 })));
}

export async function campaignReach(ctx: Context, campaign: Campaign): Promise<Reach> {
  return hasStarted(campaign) ? reachOf(await loadTallies(ctx, campaign.id)) : expectedReach(ctx, campaign);
}

export async function deliveryTotals(
  ctx: Context,
  { id }: Campaign,
): Promise<{ status: MessageStatus; count: number }[]> {
  const totals = totalsBy(await loadTallies(ctx, id), ({ status, skipReason }) => (skipReason ? null : status));
  return [...totals].sort().map(([status, count]) => ({ status, count }));
}

export async function campaignStatus(ctx: Context, campaign: Campaign): Promise<CampaignStatus> {
  const { stage, sendAt } = campaign;
  if (stage === 'scheduled' && sendAt && sendAt <= ctx.now) return 'sending';
  if (stage !== 'started') return stage;
  const totals = await deliveryTotals(ctx, campaign);
  return totals.some(({ status }) => status === 'queued' || status === 'sending') ? 'sending' : 'sent';
}
