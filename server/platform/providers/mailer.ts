import nodemailer, { type Transporter } from 'nodemailer';
import { parseConnectionUrl } from 'nodemailer/lib/shared';
import type { Config } from '#platform/config.ts';
import { DeliveryFailure } from './delivery-failure.ts';

export interface Attachment {
  filename: string;
  contentType: string;
  content: string;
  /** For a file that is not text. */
  encoding?: 'base64';
  /** Makes it a part of the HTML, which shows it as `cid:` and this. */
  cid?: string;
}

export interface Email {
  to: string;
  senderName: string;
  subject: string;
  text: string;
  html: string;
  replyTo?: string;
  attachments?: Attachment[];
  /** Takes a one-click POST, as RFC 8058 describes. */
  unsubscribeUrl?: string;
}

export interface Mailer {
  /** Returns the provider's id for the message. */
  send: (email: Email) => Promise<string>;
  /** Connects and signs in, and sends nothing. */
  check: () => Promise<void>;
}

function senderAddress({ emailFrom, publicUrl }: Config, smtpUrl: string): string {
  const user = decodeURIComponent(new URL(smtpUrl).username);
  return emailFrom ?? (user.includes('@') ? user : `no-reply@${new URL(publicUrl).hostname}`);
}

function classify(error: unknown, isHandedOver: boolean): DeliveryFailure {
  const {
    code = 'UNKNOWN',
    responseCode,
    command,
    message = '',
  } = error as { code?: string; responseCode?: number; command?: string; message?: string };
  // Nodemailer refuses a malformed address before the server hears of it.
  if (code === 'EENVELOPE' && !responseCode) {
    return /^Invalid sender/.test(message)
      ? new DeliveryFailure('ESENDER', 'temporary')
      : new DeliveryFailure(code, 'final');
  }
  if (!responseCode) return new DeliveryFailure(code, isHandedOver ? 'uncertain' : 'temporary');
  // A wrong password or sender, or missing TLS, is a configuration error, so the message is retried.
  const isAboutUs = code === 'EAUTH' || code === 'ETLS' || command === 'MAIL FROM';
  const failure = `${command === 'MAIL FROM' ? 'ESENDER' : code} ${responseCode}`;
  return new DeliveryFailure(failure, responseCode >= 500 && !isAboutUs ? 'final' : 'temporary');
}

function unsubscribeHeaders(url: string): Record<string, string | { prepared: true; value: string }> {
  // Prepared, so that the long address is not folded onto a second line, which some mail programs misread.
  return {
    'List-Unsubscribe': { prepared: true, value: `<${url}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
}

/** The address is parsed here because its query would otherwise win over every option beside it. */
function transportOptions({ hasPublicAddress }: Config, smtpUrl: string): object {
  const given = parseConnectionUrl(smtpUrl);
  return {
    connectionTimeout: 15_000,
    socketTimeout: 60_000,
    ...given,
    url: undefined,
    ...(given.auth && { requireTLS: true, secured: false }),
    // Nodemailer's own log can hold whole messages, with their sign-in links.
    ...(hasPublicAddress && { logger: false }),
  };
}

export function smtpMailer(config: Config, smtpUrl: string): Mailer {
  const address = senderAddress(config, smtpUrl);
  const connect = (): Transporter<{ messageId: string }> =>
    nodemailer.createTransport(transportOptions(config, smtpUrl));
  return {
    check: async () => void (await connect().verify()),
    async send({ senderName, unsubscribeUrl, ...email }) {
      const transport = connect();
      // A server cannot have accepted an email whose last line was never sent.
      let isHandedOver = false;
      transport.use('stream', (mail, done) => {
        mail.message.processFunc((stream) => stream.once('end', () => (isHandedOver = true)));
        done();
      });
      const headers = unsubscribeUrl ? unsubscribeHeaders(unsubscribeUrl) : {};
      try {
        return (await transport.sendMail({ ...email, headers, from: { name: senderName, address } })).messageId;
      } catch (error) {
        throw classify(error, isHandedOver);
      }
    },
  };
}
