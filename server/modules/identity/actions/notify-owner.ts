import { sendEmail, sendText } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Account } from '../entities/account.ts';

type Notice = Bilingual<{ subject: string; body: (detail: string) => string }>;

/** About a change in how the account signs in, which its owner may not have made. */
export async function notifyOwner(tx: Context, account: Account, notice: Notice, detail = ''): Promise<void> {
  const { email, phone, language } = account;
  const { subject, body } = notice[language];
  if (email) await sendEmail(tx, { to: email, language }, { subject, paragraphs: [body(detail)] });
  else if (phone) await sendText(tx, { to: phone, language }, body(detail));
}
