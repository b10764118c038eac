import { loadMessage, Message, type MessageStatus } from '#modules/messaging';
import { loadPerson, Person, personName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import type { Language } from '#platform/text/locale.ts';
import { CampaignRecipient } from '../entities/campaign-recipient.ts';
import { hasStarted, type Campaign } from '../entities/campaign.ts';
import { addressOf, type SkipReason } from '../skip-reasons.ts';
import { planAudience } from './audience.ts';

export interface Recipient {
  id: string;
  name: string | null;
  address: string | null;
  language: Language;
  skipReason: SkipReason | null;
  delivery: Message | null;
}

export interface RecipientFilter extends PageRequest {
  search?: string | null;
  isSkipped?: boolean | null;
  status?: MessageStatus | null;
}

const SEARCHED = ['person.first_name', 'person.last_name', 'person.email', 'person.phone'];
const BY_NAME = { by: "fold_text(concat_ws(' ', person.last_name, person.first_name))" };

async function expectedRecipients(ctx: Context, campaign: Campaign, filter: RecipientFilter): Promise<Page<Recipient>> {
  const { isSkipped, status, search } = filter;
  const plan = (await planAudience(ctx, campaign)).filter(({ skipReason }) => !status && isSkipped !== !skipReason);
  const copies = new Map(plan.map((copy) => [copy.person.id, copy]));
  const query = ctx.db.createQueryBuilder(Person, 'person').where('person.id = ANY(:ids)', { ids: [...copies.keys()] });
  const page = await paginate(matchingWords(query, SEARCHED, search), filter, BY_NAME);
  const nodes = page.nodes
    .flatMap(({ id }) => copies.get(id) ?? [])
    .map(({ person, ...copy }) => ({ ...copy, id: person.id, name: personName(person), delivery: null }));
  return { ...page, nodes };
}

async function describe(ctx: Context, { channel }: Campaign, row: CampaignRecipient): Promise<Recipient> {
  const [person, message] = await Promise.all([
    row.personId ? loadPerson(ctx, row.personId) : null,
    row.messageId ? loadMessage(ctx, row.messageId) : null,
  ]);
  return {
    ...row,
    name: person && personName(person),
    address: person && (message?.recipient || addressOf(person, channel)),
    delivery: row.skipReason ? null : message,
  };
}

async function storedRecipients(ctx: Context, campaign: Campaign, filter: RecipientFilter): Promise<Page<Recipient>> {
  const { isSkipped, status, search } = filter;
  const query = ctx.db
    .createQueryBuilder(CampaignRecipient, 'recipient')
    .leftJoin(Person, 'person', 'person.id = recipient.person_id')
    .leftJoin(Message, 'message', 'message.id = recipient.message_id AND recipient.skip_reason IS NULL')
    .where({ campaignId: campaign.id });
  if (typeof isSkipped === 'boolean') query.andWhere('(recipient.skip_reason IS NOT NULL) = :isSkipped', { isSkipped });
  if (status) query.andWhere('message.status = :status', { status });
  const page = await paginate(matchingWords(query, SEARCHED, search), filter, BY_NAME);
  return { ...page, nodes: await Promise.all(page.nodes.map((row) => describe(ctx, campaign, row))) };
}

export function listRecipients(ctx: Context, campaign: Campaign, filter: RecipientFilter): Promise<Page<Recipient>> {
  return (hasStarted(campaign) ? storedRecipients : expectedRecipients)(ctx, campaign, filter);
}
