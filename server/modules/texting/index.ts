import { z } from 'zod';
import { twilioWebhook } from '#modules/messaging';
import type { Module } from '#platform/module.ts';
import { readPhone } from '#platform/text/phone.ts';
import { answerText } from './actions/answer-text.ts';
import { InboundReceipt } from './entities/inbound-receipt.ts';

export { REPLIES } from './replies.ts';

const inboundFields = z.object({
  MessageSid: z.string().min(1),
  From: z.string().min(1),
  Body: z.string().default(''),
  NumMedia: z.string().default('0'),
  OptOutType: z.string().optional(),
});

const inbound = twilioWebhook(inboundFields, (ctx, fields) =>
  answerText(ctx, {
    providerId: fields.MessageSid,
    phone: readPhone(fields.From) ?? fields.From,
    body: fields.Body,
    hasMedia: Number(fields.NumMedia) > 0,
    optOutType: fields.OptOutType,
  }),
);

export const texting: Module = {
  entities: [InboundReceipt],
  routes: (router) => void router.post('/webhooks/twilio/inbound', inbound),
};
