import { randomUUID } from 'node:crypto';
import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import { inTransaction, type Context } from '#platform/context.ts';
import type { Text } from '#platform/providers/texter.ts';
import type { Language } from '#platform/text/locale.ts';
import { emailAttachments, emailHtml, emailText, type EmailBranding, type EmailContent } from '../email-layout.ts';
import { Message } from '../entities/message.ts';
import { CONTENT_KEY, deliverBulk, deliverCode, deliverNotice, type Content } from './deliver.ts';
import { textRefusal } from './text-allowance.ts';
import { statusCallbackFor } from './text-status.ts';

/** The pauses grow, so 7 attempts span ten minutes and 13 span more than a day. */
const URGENCIES = {
  code: { job: deliverCode, maxAttempts: 7 },
  test: { job: deliverCode, maxAttempts: 1 },
  notice: { job: deliverNotice, maxAttempts: 13 },
  bulk: { job: deliverBulk, maxAttempts: 13 },
};

export interface Envelope {
  to: string;
  language: Language;
  /** Give it whenever the message is for a known person: it is withheld if they have died by the time it goes. */
  personId?: string | null;
  /** Where an answer by email goes, when that is not the office. */
  replyTo?: string | null;
  urgency?: keyof typeof URGENCIES;
}

function queue(ctx: Context, content: Content, { urgency = 'notice', personId = null }: Envelope): Promise<string> {
  const { job, maxAttempts } = URGENCIES[urgency];
  const id = randomUUID();
  return inTransaction(ctx, async (tx) => {
    await tx.db.insert(Message, {
      id,
      personId,
      channel: content.channel,
      recipient: content.to,
      status: 'queued',
      sealedContent: tx.keyring.seal(CONTENT_KEY, JSON.stringify(content)),
    });
    await job.enqueue(tx, { id }, { maxAttempts });
    return id;
  });
}

export async function brandingFor(ctx: Context, language: Language): Promise<EmailBranding> {
  return { church: await churchDetails(ctx), language, publicUrl: ctx.config.publicUrl };
}

/** Queues the email in the caller's transaction, and returns the message's id. */
export async function sendEmail(ctx: Context, envelope: Envelope, content: EmailContent): Promise<string> {
  const branding = await brandingFor(ctx, envelope.language);
  const email = {
    to: envelope.to,
    senderName: branding.church.name,
    replyTo: envelope.replyTo ?? branding.church.email ?? undefined,
    subject: content.subject,
    text: emailText(content, branding),
    html: emailHtml(content, branding),
    attachments: emailAttachments(content),
    unsubscribeUrl: content.unsubscribeUrl,
  };
  return queue(ctx, { channel: 'email', ...email }, envelope);
}

/** Carriers require a text to name its sender, so the church's name leads. */
export async function signedText(ctx: Context, body: string): Promise<string> {
  return `${(await churchDetails(ctx)).name}: ${body}`;
}

/** Applies the daily text limits, except to sign-in codes (limited when requested) and to what staff send. */
export async function sendText(ctx: Context, envelope: Envelope, body: string): Promise<string> {
  const { to, personId, urgency = 'notice' } = envelope;
  const isRationed = urgency === 'notice' && !['admin', 'integrator'].includes(ctx.actor.kind);
  const failure = await textRefusal(ctx, to, isRationed ? 'notices' : undefined);
  if (!failure) return queue(ctx, { channel: 'text', to, body: await signedText(ctx, body) }, envelope);
  return (await ctx.db.save(Message, { channel: 'text', recipient: to, personId, status: 'withheld', failure })).id;
}

/** Records a reply sent in a webhook's response, so that its delivery is tracked. None past the daily limit. */
export async function replyText(
  tx: Context,
  { to, personId }: Omit<Envelope, 'language'>,
  body: string,
): Promise<Text | undefined> {
  if (await textRefusal(tx, to, 'replies')) return undefined;
  const { id } = await tx.db.save(Message, { channel: 'text', recipient: to, personId, status: 'sent' });
  return { body: await signedText(tx, body), statusCallback: statusCallbackFor(tx, id) };
}

/** Holds back those of the messages that have not yet been handed to a provider. */
export async function withholdQueued({ db }: Context, ids: string[], failure: string): Promise<void> {
  await db.update(Message, { id: Any(ids), status: 'queued' }, { status: 'withheld', failure, sealedContent: null });
}
