import { sendEmail, sendText } from '#modules/messaging';
import { notify } from '#modules/notices';
import { mayConfirm } from '#platform/access/guest-forms.ts';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, linkTo, type Language } from '#platform/text/locale.ts';

/** Whoever ordered, with the addresses that they gave then. */
interface Contact {
  accountId: string | null;
  personId: string | null;
  email: string | null;
  phone: string | null;
  wantsTexts: boolean;
  language: Language;
}

/** All of it comes from the church. Nothing typed on a public form is ever sent on. */
export interface Message {
  path: string;
  wording: (language: Language) => { subject: string; paragraphs: string[]; button: string };
}

/** Email is free, so a text goes only to someone who gave no email or who asked for texts. */
export async function writeToContact(
  tx: Context,
  contact: Contact,
  message: Message,
  { isRationed = false } = {},
): Promise<void> {
  const { email, phone, wantsTexts, language, personId } = contact;
  const { subject, paragraphs, button } = message.wording(language);
  const url = linkTo(tx.config.publicUrl, message.path, language);
  if (email && (!isRationed || (await mayConfirm(tx, 'email', email)))) {
    await sendEmail(tx, { to: email, language, personId }, { subject, paragraphs, button: { label: button, url } });
  }
  if (phone && (!email || wantsTexts) && (await mayConfirm(tx, 'text', phone))) {
    await sendText(tx, { to: phone, language, personId }, [subject, ...paragraphs, url].join('\n'));
  }
}

/** A member hears in the site and as they chose, and anyone else at the addresses that they gave. */
export async function notifyContact(tx: Context, contact: Contact, message: Message): Promise<void> {
  if (!contact.accountId) return writeToContact(tx, contact, message);
  const { path, wording } = message;
  const title = inEachLanguage((language) => wording(language).subject);
  const details = inEachLanguage((language) => wording(language).paragraphs);
  await notify(tx, { accountIds: [contact.accountId] }, { topic: 'events', title, details, path });
}
