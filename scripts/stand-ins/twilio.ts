import { createHmac, randomBytes } from 'node:crypto';
import express from 'express';
import type { Teardown } from '#platform/teardown.ts';
import { serveOnLoopback } from './loopback.ts';

type Fields = Record<string, string>;

interface ReceivedText {
  sid: string;
  to: string;
  body: string;
  statusCallback?: string;
  receivedAt: Date;
}

interface WebhookAnswer {
  status: number;
  xml: string;
  /** The text that the answer asked for, which also joins `texts`. */
  reply?: ReceivedText;
}

export interface TwilioStandIn {
  settings: Record<string, string>;
  texts: ReceivedText[];
  /** Replace it to answer with an HTTP status and a Twilio error code. */
  refusalFor: (to: string) => { status: number; code: number } | undefined;
  /** Runs between taking a text and saying so. Replace it to be slow, or to drop the connection. */
  afterTaking: (text: ReceivedText) => Promise<'drop' | void> | 'drop' | void;
  /** Webhooks are signed for the public address, and posted to the local one, as through a proxy. */
  connect: (localUrl: string, publicUrl?: string) => void;
  /** Sends the church a text from this phone. */
  textChurch: (from: string, body: string, more?: Fields) => Promise<WebhookAnswer>;
  reportStatus: (text: ReceivedText, status: string, errorCode?: number) => Promise<WebhookAnswer>;
}

const CHURCH_NUMBER = '+15595550100';

const ENTITIES: Fields = { amp: '&', lt: '<', gt: '>', quot: '"' };

const hex = (): string => randomBytes(16).toString('hex');

const unescapeXml = (xml: string): string => xml.replace(/&(\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole);

/** Written from Twilio's documentation, not with its SDK, so that the site's check is tested independently. */
function signature(authToken: string, url: string, fields: Fields): string {
  const signed = Object.keys(fields)
    .sort()
    .reduce((text, name) => text + name + fields[name], url);
  return createHmac('sha1', authToken).update(signed).digest('base64');
}

/** Takes the Twilio SDK's texts and keeps them, and posts signed webhooks to the site. */
export async function startTwilio(teardown: Teardown): Promise<TwilioStandIn> {
  const [accountSid, authToken] = [`AC${hex()}`, hex()];
  const blocked = new Set<string>();
  let site: { localUrl: string; publicUrl: string } | undefined;

  function take(to: string, body: string, statusCallback?: string): ReceivedText {
    const text = { sid: `SM${hex()}`, to, body, statusCallback, receivedAt: new Date() };
    standIn.texts.push(text);
    return text;
  }

  async function post(address: string, given: Fields): Promise<WebhookAnswer> {
    if (!site) throw new Error('Connect the Twilio stand-in to a site first');
    const url = new URL(address, site.publicUrl);
    const fields = { AccountSid: accountSid, ApiVersion: '2010-04-01', ...given };
    const response = await fetch(site.localUrl + url.pathname + url.search, {
      method: 'POST',
      headers: { 'X-Twilio-Signature': signature(authToken, url.href, fields) },
      body: new URLSearchParams(fields),
    });
    return { status: response.status, xml: await response.text() };
  }

  const standIn: TwilioStandIn = {
    settings: {},
    texts: [],
    refusalFor: () => undefined,
    afterTaking: () => undefined,
    connect: (localUrl, publicUrl = localUrl) => void (site = { localUrl, publicUrl }),
    async textChurch(from, body, more) {
      // Twilio itself blocks and unblocks a number on its English keywords, and still forwards them.
      if (/^(stop|stopall|unsubscribe|cancel|end|quit|revoke|optout)$/i.test(body.trim())) blocked.add(from);
      if (/^(start|unstop)$/i.test(body.trim())) blocked.delete(from);
      const fields = { MessageSid: `SM${hex()}`, From: from, To: CHURCH_NUMBER, Body: body, NumMedia: '0', ...more };
      const answer = await post('/webhooks/twilio/inbound', fields);
      const [, action, words] = /<Message(?: action="([^"]*)")?>([^<]*)</.exec(answer.xml) ?? [];
      return words ? { ...answer, reply: take(from, unescapeXml(words), action && unescapeXml(action)) } : answer;
    },
    reportStatus: ({ sid, to, statusCallback = '/webhooks/twilio/status' }, status, errorCode) =>
      post(statusCallback, {
        MessageSid: sid,
        MessageStatus: status,
        To: to,
        ...(errorCode && { ErrorCode: String(errorCode) }),
      }),
  };

  const isKnown = ({ headers }: express.Request): boolean =>
    headers.authorization === `Basic ${btoa(`${accountSid}:${authToken}`)}`;

  const app = express().get(`/2010-04-01/Accounts/${accountSid}.json`, (request, response) => {
    if (isKnown(request)) response.json({ sid: accountSid, status: 'active' });
    else response.status(401).json({ status: 401, code: 20003, message: 'Refused' });
  });
  app.post(`/2010-04-01/Accounts/${accountSid}/Messages.json`, express.urlencoded(), async (request, response) => {
    const {
      To: to,
      Body: body,
      StatusCallback,
    } = request.body as { To: string; Body: string; StatusCallback?: string };
    const optedOut = blocked.has(to) ? { status: 400, code: 21610 } : undefined;
    const refusal = isKnown(request) ? (optedOut ?? standIn.refusalFor(to)) : { status: 401, code: 20003 };
    if (refusal) return void response.status(refusal.status).json({ ...refusal, message: 'Refused' });
    const text = take(to, body, StatusCallback);
    if ((await standIn.afterTaking(text)) === 'drop') return void request.socket.destroy();
    response.status(201).json({ ...text, status: 'queued' });
  });
  standIn.settings = {
    TWILIO_ACCOUNT_SID: accountSid,
    TWILIO_AUTH_TOKEN: authToken,
    TWILIO_FROM: CHURCH_NUMBER,
    TWILIO_API_URL: await serveOnLoopback(app, teardown),
  };
  return standIn;
}
