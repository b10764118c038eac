import { sendEmail, sendText, type Channel, type EmailContent } from '#modules/messaging';
import { audit } from '#platform/access/audit.ts';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { emailAddress, phoneNumber, readFields } from '#platform/input.ts';
import type { Bilingual } from '#platform/text/locale.ts';

const TESTS: RateLimit = { name: 'test-message', attempts: 20, minutes: 60 };

const LETTER: Bilingual<EmailContent> = {
  en: { subject: 'A test from your website', paragraphs: ['This email reached you, so the site can send email.'] },
  es: {
    subject: 'Una prueba de su sitio web',
    paragraphs: ['Este correo le llegó, así que el sitio puede enviar correos.'],
  },
};

const TEXT: Bilingual = { en: 'This is a test from your website.', es: 'Esta es una prueba de su sitio web.' };

/** Goes through the ordinary queue, so that it tests real delivery. Returns the message's id. */
export async function sendTestMessage(ctx: Context, channel: Channel, typed: string): Promise<string> {
  const { to } = readFields({ to: typed }, { to: channel === 'email' ? emailAddress : phoneNumber });
  await spendAttempt(ctx, TESTS, 'site');
  const { language } = ctx;
  return inTransaction(ctx, async (tx) => {
    await audit(tx, to);
    const envelope = { to, language, urgency: 'test' } as const;
    return channel === 'email' ? sendEmail(tx, envelope, LETTER[language]) : sendText(tx, envelope, TEXT[language]);
  });
}
