import { churchDetails } from '#modules/church';
import { allFunds, type FundShare, type Gift } from '#modules/giving';
import { sendEmail, sendText } from '#modules/messaging';
import { statementSettings } from '#modules/statements';
import type { Context } from '#platform/context.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { totalOf } from '../amounts.ts';
import type { OnlineGift } from '../entities/online-gift.ts';
import { managePath } from '../links.ts';
import { loadDonorId, recipientOf, type Recipient } from '../queries/online-gifts.ts';
import { ACKNOWLEDGMENT, GREETING, HOW_OFTEN, TEMPLATES, RECEIPT_LABELS, type Occasion } from '../templates.ts';

interface Subject {
  cents?: number;
  keptCents?: number;
  gift?: Gift;
  lines?: FundShare[];
}

const spokenDay = (day: string, language: Language): string =>
  new Date(`${day}T12:00:00Z`).toLocaleDateString(`${language}-US`, { dateStyle: 'long', timeZone: 'UTC' });

async function receiptDetails(
  ctx: Context,
  { gift, lines = [], cents = 0 }: Subject,
  language: Language,
): Promise<string[]> {
  if (!gift) return [];
  const labels = RECEIPT_LABELS[language];
  const names = new Map((await allFunds(ctx)).map(({ id, name }) => [id, inLanguage(name, language)]));
  const { legalName, ein } = await statementSettings(ctx);
  const rows = [
    [legalName ?? (await churchDetails(ctx)).name, ...(ein ? [`EIN ${ein}`] : [])].join(' · '),
    `${labels.day}: ${spokenDay(gift.givenOn, language)}`,
    ...lines.map((line) => `${names.get(line.fundId)}: ${formatDollars(line.cents)}`),
    `${labels.total}: ${formatDollars(cents)}`,
    labels[gift.method === 'bank' ? 'bank' : 'card'],
    `${labels.number}: ${gift.id.slice(0, 8).toUpperCase()}`,
  ];
  return [rows.join('\n'), ...ACKNOWLEDGMENT[language]];
}

function pathFor(
  ctx: Context,
  { id, subscriptionId, stopCause }: OnlineGift,
  occasion: Occasion,
  { mustSignIn }: Recipient,
): string | undefined {
  if (occasion === 'stopped' || occasion === 'bounced') return '/give';
  if (!subscriptionId || stopCause) return undefined;
  return mustSignIn ? '/give/history' : managePath(ctx, id);
}

/** By email, or by text to a member who has no email of her own. With neither, nothing is sent. */
export async function writeToDonor(
  tx: Context,
  online: OnlineGift,
  occasion: Occasion,
  subject: Subject = {},
): Promise<void> {
  const recipient = await recipientOf(tx, online);
  const { email, phone, language } = recipient;
  const { name, frequency } = online;
  const wording = TEMPLATES[occasion]({
    church: (await churchDetails(tx)).name,
    cents: subject.cents ?? totalOf(online),
    keptCents: subject.keptCents ?? 0,
    often: frequency === 'once' ? '' : HOW_OFTEN[frequency][language],
    day: subject.gift ? spokenDay(subject.gift.givenOn, language) : '',
  })[language];
  const paragraphs = [
    ...wording.paragraphs,
    ...(occasion === 'receipt' ? await receiptDetails(tx, subject, language) : []),
  ];
  const path = pathFor(tx, online, occasion, recipient);
  const button = path ? { label: wording.action, url: linkTo(tx.config.publicUrl, path, language) } : undefined;
  const envelope = { language, personId: await loadDonorId(tx, online.id) };
  if (email) {
    const greeted = name ? [GREETING[language](name), ...paragraphs] : paragraphs;
    await sendEmail(tx, { ...envelope, to: email }, { subject: wording.subject, paragraphs: greeted, button });
  } else if (phone) {
    await sendText(
      tx,
      { ...envelope, to: phone },
      [...paragraphs, ...(button ? [`${button.label}: ${button.url}`] : [])].join('\n'),
    );
  }
}
