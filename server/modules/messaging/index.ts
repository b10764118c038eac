import type { Module } from '#platform/module.ts';
import { CONTENT_KEY, deliverBulk, deliverCode, deliverNotice, sweepMessages } from './actions/deliver.ts';
import { Message } from './entities/message.ts';
import { TextStop } from './entities/text-stop.ts';
import { DeliveryResolver } from './graphql/delivery.ts';
import { ProvidersResolver } from './graphql/providers.ts';
import { statusRoute } from './twilio-webhook.ts';

export {
  brandingFor,
  replyText,
  sendEmail,
  sendText,
  signedText,
  withholdQueued,
  type Envelope,
} from './actions/send.ts';
export { hasStopped, resumeTexts, stoppedAmong, stopTexts } from './actions/stops.ts';
export { brandedPage, BUTTON_STYLE, emailHtml, emailText, type EmailContent } from './email-layout.ts';
export { Message, type Channel, type MessageStatus } from './entities/message.ts';
export { statusLabel } from './explanations.ts';
export { ChannelEnum, DeliveryStatusEnum, DeliveryType } from './graphql/delivery.ts';
export { loadMessage } from './queries/messages.ts';
export { twilioWebhook } from './twilio-webhook.ts';

export const messaging: Module = {
  entities: [Message, TextStop],
  resolvers: [ProvidersResolver, DeliveryResolver],
  jobs: [deliverCode, deliverNotice, deliverBulk, sweepMessages],
  sealedColumns: [{ table: 'message', column: 'sealed_content', purpose: CONTENT_KEY }],
  routes: statusRoute,
};
