import { Any } from 'typeorm';
import { ownAccount, ownLink } from '#modules/identity';
import { Message, statusLabel, type MessageStatus } from '#modules/messaging';
import { Person } from '#modules/people';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler, type TimelineEntry } from '#platform/person-handler.ts';
import type { Language } from '#platform/text/locale.ts';
import { titleOf } from './copies.ts';
import { CampaignRecipient } from './entities/campaign-recipient.ts';
import { Campaign, type Wording } from './entities/campaign.ts';
import { awaitedHolds, campaignIsVisible } from './queries/campaigns.ts';

const TIMELINE_ENTRIES = 50;

type Received = Wording & { id: string; campaignId: string; at: Date; language: Language; status: MessageStatus };

/** `condition` is SQL on `campaign`. */
function campaignsTo({ db }: Context, personId: string, condition: string, limit?: number): Promise<Received[]> {
  return db
    .createQueryBuilder(CampaignRecipient, 'recipient')
    .innerJoin(Campaign, 'campaign', 'campaign.id = recipient.campaign_id')
    .innerJoin(Message, 'message', 'message.id = recipient.message_id')
    .select('recipient.id, recipient.created_at AS at, recipient.language, message.status')
    .addSelect('campaign.id AS "campaignId", campaign.channel, campaign.subject, campaign.body')
    .where({ personId })
    .andWhere(condition)
    .orderBy('recipient.created_at', 'DESC')
    .limit(limit)
    .getRawMany<Received>();
}

async function timeline(ctx: Context, personId: string): Promise<TimelineEntry[]> {
  if (!can(ctx.actor, 'admin:messages')) return [];
  const isVisible = await campaignIsVisible(ctx, 'campaign');
  return (await campaignsTo(ctx, personId, isVisible, TIMELINE_ENTRIES)).map((copy) => {
    const kind = copy.channel === 'email' ? { en: 'Email', es: 'Correo' } : { en: 'Text', es: 'Texto' };
    return {
      id: copy.id,
      at: copy.at,
      title: { en: `${kind.en}: ${titleOf(copy, 'en')}`, es: `${kind.es}: ${titleOf(copy, 'es')}` },
      detail: statusLabel(copy.status)[ctx.language],
      adminPath: `/admin/email/${copy.campaignId}`,
    };
  });
}

/** A message to a list says who is on it, which a link that is held for one of its scopes must not learn. */
const needsNoneOf = (scopes: readonly Scope[]): string =>
  `(campaign.started_list->'scopes' ?| '{${scopes.join(',')}}') IS NOT TRUE`;

const campaignCopies: PersonHandler = {
  ...personRows('campaign_recipient', { scope: 'admin:messages', exported: [], onErase: 'detach', timeline }),
  export: async (ctx, personId, held) => ({
    churchNews: (await campaignsTo(ctx, personId, needsNoneOf(held))).map((copy) => {
      const { at, channel, language, status } = copy;
      return { at, channel, title: titleOf(copy, language), status };
    }),
  }),
};

/** Other rows refer to messages, so these stay, with nothing left that names the person. A STOP is kept. */
async function eraseMessages({ db }: Context, personId: string): Promise<void> {
  const { email, phone } = await db.findOneByOrFail(Person, { id: personId });
  await db.update(
    Message,
    { personId, status: 'queued' },
    { status: 'withheld', failure: 'noLongerEligible', sealedContent: null },
  );
  await db
    .createQueryBuilder()
    .update(Message)
    .set({ recipient: '', personId: null })
    .where('person_id = :personId OR (person_id IS NULL AND recipient IN (:email, :phone))', { personId, email, phone })
    .execute();
}

/** While it is unconfirmed whose record it is, a message to another address may be a pastor's answer to someone else. */
async function exportMessages(ctx: Context, personId: string): Promise<Record<string, unknown>> {
  const isUnconfirmed = ctx.actor.accountId && (await ownLink(ctx)).unconfirmed.length > 0;
  const own = isUnconfirmed ? await ownAccount(ctx) : null;
  const sent = await ctx.db.find(Message, {
    where: { personId, ...(own && { recipient: Any([own.email ?? [], own.phone ?? []].flat()) }) },
    order: { createdAt: 'ASC' },
  });
  return {
    message: sent.map(({ createdAt, channel, recipient, status }) => ({ createdAt, channel, recipient, status })),
  };
}

const messages: PersonHandler = {
  ...personRows('message', { exported: [] }),
  export: exportMessages,
  erase: eraseMessages,
};

export const personHandlers = [{ ...campaignCopies, awaitedHolds }, messages];
