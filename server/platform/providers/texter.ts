import type { TwilioSettings } from '#platform/config.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { DeliveryFailure } from './delivery-failure.ts';

export interface Text {
  body: string;
  /** Where the provider reports what became of it. */
  statusCallback?: string;
}

export interface Texter {
  /** Returns the provider's id for the message. */
  send: (text: Text & { to: string }) => Promise<string>;
  /** Signs in, and sends nothing. */
  check: () => Promise<void>;
  isSigned: (signature: string, url: string, fields: Record<string, unknown>) => boolean;
  /** The XML that answers an incoming text, with a reply or without one. */
  answer: (reply?: Text) => string;
}

/** Opted out, invalid number, not a mobile, region switched off, and too long. */
const FINAL_CODES = [21610, 21211, 21614, 21408, 21617];

/** Failures to connect at all. After any other, the request may have been read. */
const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|EADDRNOTAVAIL)$|CERT|SIGNATURE/;

function classifyAnswer(status: number, code: number | undefined): DeliveryFailure {
  const name = String(code ?? status);
  if (FINAL_CODES.includes(code ?? 0)) return new DeliveryFailure(name, 'final');
  // A 503 means that the request was not processed; other server errors can come after the text was queued.
  return new DeliveryFailure(name, status < 500 || status === 503 ? 'temporary' : 'uncertain');
}

export async function twilioTexter({ accountSid, authToken, sender, apiUrl }: TwilioSettings): Promise<Texter> {
  // The SDK is large, so a site without texts never loads it.
  const { default: twilio } = await import('twilio');
  // A kept connection that went stale would look like a send that broke halfway.
  const client = twilio(accountSid, authToken, { keepAlive: false });
  if (apiUrl) client.api.baseUrl = apiUrl;
  return {
    async send(text) {
      try {
        return (await client.messages.create({ ...text, ...sender })).sid;
      } catch (error) {
        if (error instanceof twilio.RestException) throw classifyAnswer(error.status, error.code);
        const code = systemErrorCode(error) ?? 'UNKNOWN';
        throw new DeliveryFailure(code, NEVER_CONNECTED.test(code) ? 'temporary' : 'uncertain');
      }
    },
    async check() {
      const { status } = await client.api.accounts(accountSid).fetch();
      if (status !== 'active') throw new DeliveryFailure(status, 'temporary');
    },
    isSigned: (signature, url, fields) => twilio.validateRequest(authToken, signature, url, fields),
    answer(reply) {
      const response = new twilio.twiml.MessagingResponse();
      if (reply) response.message(reply.statusCallback ? { action: reply.statusCallback } : {}, reply.body);
      return response.toString();
    },
  };
}
