import { lockLists, workingList } from '#modules/lists';
import type { Channel } from '#modules/messaging';
import type { PersonStatus } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { commonErrors } from '#platform/errors.ts';
import { line, listOf, paragraphs, readChanges, readFields, required, type Validator } from '#platform/input.ts';
import { LANGUAGES } from '#platform/text/locale.ts';
import { BLANK, optionalTranslation, type GivenTranslation, type Translation } from '#platform/text/translation.ts';
import { titleOf, writtenLanguages } from '../copies.ts';
import { Campaign, hasStarted, type Wording } from '../entities/campaign.ts';
import { campaignErrors } from '../errors.ts';
import { listOf as addressedList } from '../queries/audience.ts';
import { lockCampaign } from '../queries/campaigns.ts';

/** With the church's name and the STOP line, a text stays within Twilio's 1,600 characters. */
const LONGEST_BODY = { email: 20_000, text: 1_200 };

type Draft = Wording & Pick<Campaign, 'audience' | 'listId'>;

interface AudienceInput {
  statuses?: PersonStatus[] | null;
  tags?: string[] | null;
  listId?: string | null;
}

interface CampaignInput {
  channel?: Channel | null;
  subject?: GivenTranslation;
  body?: GivenTranslation;
  audience?: AudienceInput | null;
}

function wordingFor(channel: Channel): Record<'subject' | 'body', Validator<GivenTranslation, Translation>> {
  return {
    subject: channel === 'email' ? optionalTranslation(line(150)) : () => BLANK,
    body: optionalTranslation(paragraphs(LONGEST_BODY[channel])),
  };
}

/** Accepts a message that is still unwritten, for an estimate. */
export async function readDraft(ctx: Context, input: CampaignInput): Promise<Draft> {
  const channel = input.channel ?? 'email';
  const fields = readFields(input, {
    ...wordingFor(channel),
    audience: (given) =>
      readFields(given ?? {}, { statuses: listOf(required<PersonStatus>, 10), tags: listOf(line(100), 100) }),
  });
  const listId = input.audience?.listId;
  const list = typeof listId === 'string' ? await workingList(ctx, listId, 'audience.listId') : null;
  return { channel, ...fields, listId: list?.id ?? null };
}

/** One language is enough, but each language of an email has both its subject and its body. */
async function readFinished(tx: Context, input: CampaignInput): Promise<Draft> {
  await lockLists(tx);
  const draft = await readDraft(tx, input);
  for (const language of draft.channel === 'email' ? LANGUAGES : []) {
    if (draft.body[language] && !draft.subject[language]) throw commonErrors.REQUIRED(`subject.${language}`);
    if (draft.subject[language] && !draft.body[language]) throw commonErrors.REQUIRED(`body.${language}`);
  }
  if (writtenLanguages(draft).length === 0) throw commonErrors.REQUIRED('body.en');
  return draft;
}

/** Not everyone who reads the audit log may know of a list that needs a further scope, or of what is sent to it. */
export async function auditCampaign(
  tx: Context,
  campaign: Campaign,
  details: Parameters<typeof audit>[2] = {},
): Promise<void> {
  const isGuarded = (await addressedList(tx, campaign))?.scopes.some((scope) => scope !== 'admin:people');
  const title = { en: titleOf(campaign, 'en'), es: titleOf(campaign, 'es') };
  await (isGuarded ? audit(tx, null, { campaignId: campaign.id }) : audit(tx, title, details));
}

export async function lockUnstarted(tx: Context, id: string): Promise<Campaign> {
  const campaign = await lockCampaign(tx, id);
  if (hasStarted(campaign)) throw campaignErrors.CAMPAIGN_STARTED();
  return campaign;
}

export function createCampaign(ctx: Context, input: CampaignInput): Promise<Campaign> {
  return inTransaction(ctx, async (tx) => {
    const draft = await readFinished(tx, input);
    const campaign = await tx.db.save(Campaign, { ...draft, createdAt: tx.now });
    await auditCampaign(tx, campaign);
    return campaign;
  });
}

export function updateCampaign(
  ctx: Context,
  id: string,
  input: CampaignInput,
  version?: number | null,
): Promise<Campaign> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockUnstarted(tx, id);
    const { channel, subject = before.subject, body = before.body, audience: given = before.audience } = input;
    // A caller that knows only statuses and tags must not widen the audience by leaving the list out.
    const audience = given && {
      ...given,
      listId: input.audience?.listId === undefined ? before.listId : input.audience.listId,
    };
    const changes = await readFinished(tx, { channel: channel ?? before.channel, subject, body, audience });
    const campaign = await saveEdit(tx, Campaign, { id, version, changes });
    await auditCampaign(tx, campaign);
    return campaign;
  });
}

/** A translator saves one text at a time, so a language may have its body before its subject. */
export async function rewordDraft(
  tx: Context,
  { id, channel, version }: Campaign,
  input: CampaignInput,
): Promise<void> {
  const changes = readChanges(input, wordingFor(channel));
  const campaign = await saveEdit<Campaign>(tx, Campaign, { id, version, changes });
  // Scheduling it meanwhile raised no version.
  if (campaign.stage !== 'draft') throw commonErrors.EDIT_CONFLICT(undefined, { version });
  await auditCampaign(tx, campaign);
}

export function deleteCampaign(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await auditCampaign(tx, await lockUnstarted(tx, id));
    await tx.db.delete(Campaign, { id });
  });
}
