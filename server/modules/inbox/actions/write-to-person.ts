import { churchDetails, oneLineAddress } from '#modules/church';
import { identityErrors, staffName } from '#modules/identity';
import { sendEmail, sendText, type Channel, type EmailContent } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import type { Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { calendarFile, calendarUrl, isScheduled } from '../calendar-file.ts';
import { InboxEntry } from '../entities/inbox-entry.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { addressFor, recipientOf, type Addressee } from '../queries/recipient.ts';
import { actingAccount } from '../queries/staff.ts';
import { PHRASES, wordingOf, type Occasion } from '../templates.ts';

interface Outgoing {
  kind: 'reply' | 'automatic';
  channel: Channel;
  to: Addressee;
  /** As the thread shows it. */
  body: string;
  text: string;
  content: EmailContent;
}

export async function addEntry(tx: Context, item: InboxItem, entry: Partial<InboxEntry>): Promise<void> {
  const author = await actingAccount(tx);
  const authorName = entry.kind === 'automatic' ? null : author ? staffName(author) : tx.actor.name;
  await tx.db.insert(InboxEntry, { ...entry, itemId: item.id, createdAt: tx.now, authorName });
}

async function send(tx: Context, item: InboxItem, { to: addressee, text, content, ...entry }: Outgoing): Promise<void> {
  const to = addressFor(addressee, entry.channel);
  if (!to) throw inboxErrors.NO_ADDRESS_FOR_REPLY();
  // An answer to a pastor must not arrive in the office's mailbox.
  const replyTo = item.isConfidential && entry.kind === 'reply' ? (await actingAccount(tx))?.email : null;
  const envelope = { to, replyTo, language: addressee.language, personId: item.personId };
  const messageId = await (entry.channel === 'email' ? sendEmail(tx, envelope, content) : sendText(tx, envelope, text));
  await addEntry(tx, item, { ...entry, address: to, messageId });
}

interface Reply {
  channel: Channel;
  body: string;
  /** The address that the writer was shown. */
  expected: string | null;
  allowsShared?: boolean | null;
}

export async function sendReply(
  tx: Context,
  item: InboxItem,
  { channel, body, expected, allowsShared }: Reply,
): Promise<void> {
  const to = await recipientOf(tx, item);
  if (to.held.includes(channel)) throw inboxErrors.REPLY_ADDRESS_HELD();
  if (expected && expected !== addressFor(to, channel)) throw inboxErrors.REPLY_ADDRESS_CHANGED();
  if (item.isConfidential && to.shared.includes(channel) && !allowsShared) {
    throw identityErrors.REPLY_ADDRESS_SHARED('allowsShared');
  }
  const subject = `${PHRASES.replySubject[to.language]} ${(await churchDetails(tx)).name}`;
  const signature = (await actingAccount(tx))?.fullName;
  const content = { subject, paragraphs: [...body.split(/\n{2,}/), ...(signature ? [signature] : [])] };
  await send(tx, item, { kind: 'reply', channel, to, body, text: body, content });
}

async function calendarParts(
  tx: Context,
  item: InboxItem,
  language: Language,
): Promise<Pick<EmailContent, 'button' | 'attachments'>> {
  if (!isScheduled(item)) return {};
  const label = PHRASES[item.calendarSequence > 0 ? 'updateCalendar' : 'addToCalendar'][language];
  return {
    button: { label, url: calendarUrl(tx, item, language) },
    attachments: [await calendarFile(tx, item, language)],
  };
}

/** Sends an occasion's template, with the calendar file if there is a time. `note` is added by the pastor. */
export async function sendTemplate(
  tx: Context,
  item: InboxItem,
  { occasion, channel, to, note }: { occasion: Occasion; channel: Channel; to: Addressee; note?: string | null },
): Promise<void> {
  const { language } = to;
  const church = await churchDetails(tx);
  const { subject, lead, more } = wordingOf(occasion, language, {
    church: church.name,
    service: item.subject ? inLanguage(item.subject, language) : '',
    when: item.startsAt ? spokenTime(item.startsAt, church.timeZone, language) : '',
    place: item.place ?? oneLineAddress(church),
  });
  const calendar = await calendarParts(tx, item, language);
  const isConfirmation = occasion === item.kind;
  const said = note ? [lead, note] : [lead];
  const link = calendar.button && `${calendar.button.label}: ${calendar.button.url}`;
  const terms = isConfirmation && PHRASES[item.wantsTexts ? 'optIn' : 'stop'][language];
  await send(tx, item, {
    kind: isConfirmation ? 'automatic' : 'reply',
    channel,
    to,
    body: said.join('\n\n'),
    text: [...said, link, terms].filter(Boolean).join(' '),
    content: {
      subject,
      paragraphs: more ? [...said, more] : said,
      footnote: isConfirmation ? PHRASES.notYou[language] : undefined,
      ...calendar,
    },
  });
}
