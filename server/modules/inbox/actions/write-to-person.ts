import { churchDetails, oneLineAddress } from '#modules/church';
import { staffName } from '#modules/identity';
import { sendEmail, sendText, type Channel, type EmailContent } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { calendarFile, calendarUrl, isScheduled } from '../calendar-file.ts';
import { InboxEntry } from '../entities/inbox-entry.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { inboxErrors } from '../errors.ts';
import { actingAccount } from '../queries/staff.ts';
import { PHRASES, wordingOf, type Occasion } from '../templates.ts';

interface Outgoing {
  kind: 'reply' | 'automatic';
  channel: Channel;
  /** As the thread shows it. */
  body: string;
  text: string;
  content: EmailContent;
}

export function addressFor({ email, phone }: InboxItem, channel: Channel): string | null {
  return channel === 'email' ? email : phone;
}

export async function addEntry(tx: Context, item: InboxItem, entry: Partial<InboxEntry>): Promise<void> {
  const author = await actingAccount(tx);
  const authorName = entry.kind === 'automatic' ? null : author ? staffName(author) : tx.actor.name;
  await tx.db.insert(InboxEntry, { ...entry, itemId: item.id, createdAt: tx.now, authorName });
}

async function send(tx: Context, item: InboxItem, { text, content, ...entry }: Outgoing): Promise<void> {
  const to = addressFor(item, entry.channel);
  if (!to) throw inboxErrors.NO_ADDRESS_FOR_REPLY();
  // An answer to a pastor must not arrive in the office's mailbox.
  const replyTo = item.kind === 'meeting' && entry.kind === 'reply' ? (await actingAccount(tx))?.email : null;
  const envelope = { to, replyTo, language: item.language, personId: item.personId };
  const messageId = await (entry.channel === 'email' ? sendEmail(tx, envelope, content) : sendText(tx, envelope, text));
  await addEntry(tx, item, { ...entry, messageId });
}

export async function sendReply(tx: Context, item: InboxItem, channel: Channel, body: string): Promise<void> {
  const subject = `${PHRASES.replySubject[item.language]} ${(await churchDetails(tx)).name}`;
  const signature = (await actingAccount(tx))?.fullName;
  const content = { subject, paragraphs: [...body.split(/\n{2,}/), ...(signature ? [signature] : [])] };
  await send(tx, item, { kind: 'reply', channel, body, text: body, content });
}

async function calendarParts(tx: Context, item: InboxItem): Promise<Pick<EmailContent, 'button' | 'attachments'>> {
  if (!isScheduled(item)) return {};
  const label = PHRASES[item.calendarSequence > 0 ? 'updateCalendar' : 'addToCalendar'][item.language];
  return {
    button: { label, url: calendarUrl(tx, item, item.language) },
    attachments: [await calendarFile(tx, item, item.language)],
  };
}

/** Sends an occasion's template, with the calendar file if there is a time. `note` is added by the pastor. */
export async function sendTemplate(
  tx: Context,
  item: InboxItem,
  { occasion, channel, note }: { occasion: Occasion; channel: Channel; note?: string | null },
): Promise<void> {
  const { language } = item;
  const church = await churchDetails(tx);
  const { subject, lead, more } = wordingOf(occasion, language, {
    church: church.name,
    service: item.subject ? inLanguage(item.subject, language) : '',
    when: item.startsAt ? spokenTime(item.startsAt, church.timeZone, language) : '',
    place: item.place ?? oneLineAddress(church),
  });
  const calendar = await calendarParts(tx, item);
  const isConfirmation = occasion === item.kind;
  const said = note ? [lead, note] : [lead];
  const link = calendar.button && `${calendar.button.label}: ${calendar.button.url}`;
  const terms = isConfirmation && PHRASES[item.wantsTexts ? 'optIn' : 'stop'][language];
  await send(tx, item, {
    kind: isConfirmation ? 'automatic' : 'reply',
    channel,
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
