import { In } from 'typeorm';
import { z } from 'zod';
import { inTransaction, type Context } from '#platform/context.ts';
import { Message, type MessageStatus } from '../entities/message.ts';
import { OPTED_OUT, stopTexts } from './stops.ts';

export const STATUS_PATH = '/webhooks/twilio/status';

/**
 * It names our own id, so a report is matched even when Twilio's answer to the send never came.
 * Twilio refuses a whole text whose report address is not public, so a site on a laptop asks for none.
 */
export function statusCallbackFor({ config }: Context, messageId: string): string | undefined {
  const isPrivate = /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[)/.test(
    new URL(config.publicUrl).hostname,
  );
  return isPrivate && !config.twilio?.apiUrl ? undefined : `${config.publicUrl}${STATUS_PATH}?message=${messageId}`;
}

const REPORTED = new Map<string, MessageStatus>([
  ['queued', 'sent'],
  ['sent', 'sent'],
  ['failed', 'failed'],
  ['undelivered', 'failed'],
  ['delivered', 'delivered'],
]);

/** Twilio's reports come in any order and more than once, so a status only advances along this list. */
const PROGRESS: MessageStatus[] = ['sending', 'uncertain', 'sent', 'failed', 'delivered'];

export interface StatusReport {
  messageId: unknown;
  providerId: string;
  status: string;
  errorCode?: string;
}

export function recordTextStatus(ctx: Context, report: StatusReport): Promise<void> {
  const { providerId, errorCode } = report;
  const status = REPORTED.get(report.status);
  const id = z.guid().safeParse(report.messageId).data;
  return inTransaction(ctx, async (tx) => {
    const message = await tx.db.findOneBy(Message, { channel: 'text', ...(id ? { id } : { providerId }) });
    if (!message || !status) return;
    const failure = status === 'failed' ? errorCode || report.status : null;
    const { affected } = await tx.db.update(
      Message,
      { id: message.id, status: In(PROGRESS.slice(0, PROGRESS.indexOf(status))) },
      { status, failure, providerId, sealedContent: null },
    );
    if (affected && failure === OPTED_OUT && message.recipient) await stopTexts(tx, message.recipient);
  });
}
