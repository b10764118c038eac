import { ownAccount } from '#modules/identity';
import { hasStopped } from '#modules/messaging';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, phoneNumber, readFields, type OptionalString } from '#platform/input.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { sendCopy, writtenLanguages } from '../copies.ts';
import { campaignErrors } from '../errors.ts';
import { findCampaign } from '../queries/campaigns.ts';
import { auditCampaign } from './write.ts';

const TESTS = { name: 'campaign-tests', attempts: 30, minutes: 60 };
const MARK: Bilingual = { en: '[Test]', es: '[Prueba]' };

/** Sends one copy in each written language, and returns the address that they go to. */
export async function sendTest(ctx: Context, id: string, typed: OptionalString): Promise<string> {
  const campaign = found(await findCampaign(ctx, id));
  const isEmail = campaign.channel === 'email';
  const account = ctx.actor.accountId ? await ownAccount(ctx) : undefined;
  const given = typed?.trim() || (isEmail ? account?.email : account?.phone);
  const { to } = readFields({ to: given }, { to: isEmail ? emailAddress : phoneNumber });
  if (!isEmail && (await hasStopped(ctx, to))) throw campaignErrors.NUMBER_STOPPED('to');
  await spendAttempt(ctx, TESTS, ctx.actor.accountId ?? ctx.actor.name);
  const subject = { en: `${MARK.en} ${campaign.subject.en}`, es: `${MARK.es} ${campaign.subject.es}` };
  await inTransaction(ctx, async (tx) => {
    for (const language of writtenLanguages(campaign)) await sendCopy(tx, { ...campaign, subject }, { to, language });
    await auditCampaign(tx, campaign, { to });
  });
  return to;
}
