import express, { type RequestHandler, type Router } from 'express';
import { z } from 'zod';
import type { Context } from '#platform/context.ts';
import { contextOf } from '#platform/http/responses.ts';
import type { Text } from '#platform/providers/texter.ts';
import { recordTextStatus, STATUS_PATH } from './actions/text-status.ts';

/** Handles a form that Twilio signed, and answers it with the reply that `handle` returns, if any. */
export function twilioWebhook<Fields>(
  shape: z.ZodType<Fields>,
  handle: (ctx: Context, fields: Fields, query: Record<string, unknown>) => Promise<Text | void>,
): RequestHandler[] {
  const answer: RequestHandler = async (request, response) => {
    const ctx = contextOf(response);
    if (!ctx.texter) return void response.sendStatus(404);
    const given = (request.body ?? {}) as Record<string, unknown>;
    // Twilio signed the address that it called, which behind a proxy is not the one that this process sees.
    const url = ctx.config.publicUrl + request.originalUrl;
    if (!ctx.texter.isSigned(request.get('X-Twilio-Signature') ?? '', url, given)) {
      ctx.log.warn({ path: request.path }, 'A Twilio webhook was refused; check PUBLIC_URL and TWILIO_AUTH_TOKEN');
      return void response.sendStatus(403);
    }
    const fields = shape.safeParse(given);
    if (!fields.success) return void response.sendStatus(400);
    const reply = await handle(ctx, fields.data, request.query);
    response.type('text/xml').send(ctx.texter.answer(reply ?? undefined));
  };
  return [express.urlencoded({ limit: '64kb' }), answer];
}

const statusFields = z.object({ MessageSid: z.string(), MessageStatus: z.string(), ErrorCode: z.string().optional() });

export function statusRoute(router: Router): void {
  router.post(
    STATUS_PATH,
    twilioWebhook(statusFields, (ctx, { MessageSid: providerId, MessageStatus: status, ErrorCode: errorCode }, query) =>
      recordTextStatus(ctx, { messageId: query.message, providerId, status, errorCode }),
    ),
  );
}
