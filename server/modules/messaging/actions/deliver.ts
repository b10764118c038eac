import { In, LessThan } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineJob, type Attempt, type Job, type JobHandler, type Lane } from '#platform/jobs/jobs.ts';
import type { OutgoingMessage } from '#platform/module.ts';
import { DeliveryFailure } from '#platform/providers/delivery-failure.ts';
import type { Email } from '#platform/providers/mailer.ts';
import { Message } from '../entities/message.ts';
import { hasStopped, OPTED_OUT, stopTexts } from './stops.ts';
import { statusCallbackFor } from './text-status.ts';

export const CONTENT_KEY = 'message-content';

const LONGEST_WAIT_MS = 3 * 24 * 3_600_000;

export type Content = ({ channel: 'email' } & Email) | { channel: 'text'; to: string; body: string };

type Outcome = Pick<Message, 'status'> & Partial<Pick<Message, 'providerId' | 'failure'>>;

/** Only a STOP withholds a sign-in code: a widow may ask for one at her late husband's address. */
async function reasonToWithhold(ctx: Context, message: OutgoingMessage, lane: Lane): Promise<string | undefined> {
  if (message.channel === 'text' && (await hasStopped(ctx, message.to))) return 'stopped';
  for (const { withholdMessage } of lane === 'codes' ? [] : ctx.modules) {
    const reason = await withholdMessage?.(ctx, message);
    if (reason) return reason;
  }
  return undefined;
}

/** Any message may hold a link that opens someone's account or gift, and a public site's output ends up in logs. */
function printInstead({ config, print }: Context, content: Content): Outcome {
  const [kind, cause, text] =
    content.channel === 'email'
      ? ['Email', 'SMTP_URL is not set', `${content.subject}\n\n${content.text}`]
      : ['Text', 'Twilio is not set up', content.body];
  if (config.hasPublicAddress) {
    print(`${kind} not sent: ${cause}. A site with a public address does not print messages.`);
    return { status: 'withheld', failure: 'noProvider' };
  }
  print(`\n── ${kind} to ${content.to} (not sent: ${cause}) ──\n${text}\n`);
  return { status: 'printed' };
}

async function handOver(ctx: Context, id: string, content: Content): Promise<Outcome> {
  const { mailer, texter } = ctx;
  if (content.channel === 'email' && mailer) {
    const { channel: _, ...email } = content;
    return { status: 'sent', providerId: await mailer.send(email) };
  }
  if (content.channel === 'text' && texter) {
    const text = { to: content.to, body: content.body, statusCallback: statusCallbackFor(ctx, id) };
    return { status: 'sent', providerId: await texter.send(text) };
  }
  return printInstead(ctx, content);
}

async function deliver(ctx: Context, id: string, lane: Lane, { isLast }: Attempt): Promise<void> {
  const settle = async (from: Message['status'][], outcome: Outcome): Promise<void> => {
    await ctx.db.update(Message, { id, status: In(from) }, { failure: null, ...outcome, sealedContent: null });
  };
  const message = await ctx.db.findOneBy(Message, { id, status: 'queued' });
  // The status `sending` means that an earlier run crashed. The message may have gone, so it is not sent again.
  if (!message?.sealedContent) return settle(['sending'], { status: 'uncertain' });
  const json = ctx.keyring.unsealWithAnyKey(CONTENT_KEY, message.sealedContent);
  if (!json) throw new Error('A message was sealed with a master key that this process does not have');
  const content = JSON.parse(json) as Content;
  const { channel, to } = content;
  const reason = await reasonToWithhold(ctx, { id, channel, to, personId: message.personId }, lane);
  if (reason) return settle(['queued'], { status: 'withheld', failure: reason });

  const { affected: isOurs } = await ctx.db.update(Message, { id, status: 'queued' }, { status: 'sending' });
  if (!isOurs) return;
  try {
    await settle(['sending', 'uncertain'], await handOver(ctx, id, content));
  } catch (error) {
    if (!(error instanceof DeliveryFailure)) throw error;
    const { kind, code: failure } = error;
    if (kind === 'temporary' && !isLast) {
      await ctx.db.update(Message, { id, status: 'sending' }, { status: 'queued', failure });
      throw error;
    }
    const status = kind === 'uncertain' ? 'uncertain' : 'failed';
    ctx.log.warn({ messageId: id, channel, status, failure }, 'A message was not delivered');
    if (channel === 'text' && failure === OPTED_OUT) await stopTexts(ctx, to);
    await settle(['sending'], { status, failure });
  }
}

function deliveryJob(name: string, lane: Lane): Job<{ id: string }> {
  return { ...defineJob<{ id: string }>(name, (ctx, { id }, attempt) => deliver(ctx, id, lane, attempt)), lane };
}

export const deliverCode = deliveryJob('message-deliver-code', 'codes');
export const deliverNotice = deliveryJob('message-deliver', 'general');
export const deliverBulk = deliveryJob('message-deliver-bulk', 'bulk');

/** Finalises messages that no job will retry, such as one whose process died during its last attempt. */
export const sweepMessages: JobHandler = {
  name: 'message-sweep',
  schedule: '23 * * * *',
  run: async ({ db, now }) => {
    const createdAt = LessThan(new Date(now.getTime() - LONGEST_WAIT_MS));
    await db.update(Message, { createdAt, status: 'sending' }, { status: 'uncertain', sealedContent: null });
    await db.update(
      Message,
      { createdAt, status: 'queued' },
      { status: 'failed', failure: 'expired', sealedContent: null },
    );
  },
};
