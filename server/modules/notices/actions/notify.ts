import { Any } from 'typeorm';
import { Account, privateAddresses, vouchedAccounts } from '#modules/identity';
import { sendEmail, sendText, type EmailContent } from '#modules/messaging';
import { Person, vouchedContacts, type VouchedContact } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';
import { NoticeChoice } from '../entities/notice-choice.ts';
import { Notice, type Topic } from '../entities/notice.ts';
import { waysOf } from '../queries/choices.ts';

export interface Audience {
  accountIds?: readonly string[];
  /** One who has an account is reached through it; any other by email, or else by text if they agreed to texts. */
  personIds?: readonly string[];
}

export interface Notification {
  topic: Topic;
  /** The notice in the site, the email's subject and the start of the text. */
  title: Bilingual;
  /** Where it leads, in the site. */
  path: string;
  /** Paragraphs for the email and the text. They are not kept in the site. */
  details?: Bilingual<string[]>;
  attachments?: Bilingual<EmailContent['attachments']>;
  picture?: Bilingual<EmailContent['picture']>;
  /** Names the email's button, when it does more than show something. */
  action?: Bilingual;
  /** It tells of something private to an account's owner, so it goes to no address that others read. */
  isPrivate?: boolean;
}

interface Destination {
  email: string | null;
  phone: string | null;
  language: Language;
  personId: string | null;
}

const OPEN: Bilingual = { en: 'See it on our site', es: 'Verlo en nuestro sitio' };

const HOW_TO_CHANGE: Bilingual = {
  en: 'If you have an account, you can choose how these notices reach you in your profile settings.',
  es: 'Si tiene una cuenta, puede elegir cómo recibir estos avisos en la configuración de su perfil.',
};

async function send(tx: Context, { email, phone, ...reader }: Destination, notification: Notification): Promise<void> {
  const { language } = reader;
  const [subject, paragraphs] = [notification.title[language], notification.details?.[language] ?? []];
  const url = linkTo(tx.config.publicUrl, notification.path, language);
  const button = { label: (notification.action ?? OPEN)[language], url };
  const attachments = notification.attachments?.[language];
  const picture = notification.picture?.[language];
  const content = { subject, paragraphs, button, attachments, picture, footnote: HOW_TO_CHANGE[language] };
  if (email) await sendEmail(tx, { ...reader, to: email }, content);
  if (phone) await sendText(tx, { ...reader, to: phone }, [subject, ...paragraphs, url].join('\n'));
}

async function destinationsOf(
  tx: Context,
  accounts: Account[],
  { topic, isPrivate }: Notification,
): Promise<Destination[]> {
  const choices = await tx.db.findBy(NoticeChoice, { topic, accountId: Any(accounts.map(({ id }) => id)) });
  const choiceOf = new Map(choices.map((choice) => [choice.accountId, choice]));
  const destinations = accounts.map(async (account) => {
    const { id, language, personId } = account;
    const { email, phone } = isPrivate ? await privateAddresses(tx, { accountId: id }, account) : account;
    const { byEmail, byText } = waysOf(account, topic, choiceOf.get(account.id));
    return { email: byEmail ? email : null, phone: byText ? phone : null, language, personId };
  });
  return Promise.all(destinations);
}

function directly({ id, wantsTexts, language }: Person, contacts: Map<string, VouchedContact>): Destination {
  const { email = null, phone = null } = contacts.get(id) ?? {};
  return { email, phone: !email && wantsTexts ? phone : null, language, personId: id };
}

/** Notifies each recipient in the site and by their chosen channels, in the caller's transaction. */
export async function notify(tx: Context, audience: Audience, notification: Notification): Promise<void> {
  const { accountIds = [], personIds = [] } = audience;
  const { topic, title, path } = notification;
  const scope = topic === 'events' || topic === 'volunteering' ? 'admin:events' : 'admin:groups';
  const linked = (await vouchedAccounts(tx, personIds, scope)).map(({ id }) => id);
  const accounts = await tx.db.findBy(Account, { id: Any([...accountIds, ...linked]), isDisabled: false });
  const reached = new Set(accounts.map(({ personId }) => personId));
  const others = await tx.db.findBy(Person, { id: Any(personIds.filter((id) => !reached.has(id))) });
  await tx.db.insert(
    Notice,
    accounts.map(({ id }) => ({ accountId: id, topic, title, path, createdAt: tx.now })),
  );
  const living = others.filter(({ status }) => status !== 'deceased');
  const contacts = await vouchedContacts(
    tx,
    living.map(({ id }) => id),
    scope,
  );
  const direct = living.map((person) => directly(person, contacts));
  const used = new Set<string>();
  // A family that shares an address gets one copy for each language.
  const unused = (address: string | null, language: Language): string | null =>
    used.size < used.add(`${language} ${address}`).size ? address : null;
  for (const { email, phone, ...reader } of [...(await destinationsOf(tx, accounts, notification)), ...direct]) {
    await send(
      tx,
      { ...reader, email: unused(email, reader.language), phone: unused(phone, reader.language) },
      notification,
    );
  }
}
