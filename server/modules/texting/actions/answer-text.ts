import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { churchDetails } from '#modules/church';
import { receiveText, recordTextSignUp } from '#modules/inbox';
import { hasStopped, replyText, resumeTexts, stopTexts } from '#modules/messaging';
import { peopleAt, Person, recordConsent, restoreConsent, withdrawConsent } from '#modules/people';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import type { Text } from '#platform/providers/texter.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { InboundReceipt } from '../entities/inbound-receipt.ts';
import { readKeyword, type Keyword } from '../keywords.ts';
import { REPLIES } from '../replies.ts';

export interface InboundText {
  providerId: string;
  phone: string;
  body: string;
  hasMedia: boolean;
  optOutType?: string;
}

/** Of the people who share the phone, picks the living adult whose record is oldest. */
async function livingHolder(tx: Context, phone: string): Promise<Person | undefined> {
  return (await peopleAt(tx, 'text', phone)).find(({ status }) => status !== 'deceased');
}

function addVisitor(tx: Context, phone: string, language: Language): Promise<Person> {
  return tx.db.save(tx.db.create(Person, { phone, email: null, language }));
}

async function join(tx: Context, phone: string, language: Language): Promise<Text | undefined> {
  const holder = await livingHolder(tx, phone);
  const person = holder && !holder.isChild ? holder : await addVisitor(tx, phone, language);
  // HOGAR sets the language to Spanish. HOME does not set English, since anyone may copy it from a sign.
  if (language === 'es' && person.language !== 'es') {
    await tx.db.update(Person, { id: person.id }, { language, version: () => 'version + 1' });
  }
  await recordConsent(tx, person, { channel: 'text', isGranted: true, source: 'keyword' });
  await recordTextSignUp(tx, person);
  const { welcome, terms } = REPLIES[language];
  const link = linkTo(tx.config.publicUrl, '/plan-visit', language);
  return replyText(tx, { to: phone, personId: person.id }, `${welcome(link)}\n${terms}`);
}

/** Acts on STOP, START or HELP, and returns the words that confirm it. */
async function applyKeyword(tx: Context, phone: string, { intent, language }: Keyword): Promise<string> {
  const words = REPLIES[language];
  const answer = { channel: 'text', address: phone, source: 'keyword' } as const;
  if (intent === 'stop') {
    await stopTexts(tx, phone);
    await withdrawConsent(tx, answer);
    return words.stopped;
  }
  if (intent === 'start') {
    await resumeTexts(tx, phone);
    await restoreConsent(tx, answer);
    return words.resumed;
  }
  const office = (await churchDetails(tx)).phone;
  return `${words.help(parsePhoneNumberFromString(office)?.formatNational() ?? office)} ${words.terms}`;
}

async function passToInbox(tx: Context, { phone, body, hasMedia }: InboundText, language: Language): Promise<void> {
  const typed = body.replaceAll('\0', '').trim();
  if (!typed && !hasMedia) return;
  const person = (await livingHolder(tx, phone)) ?? (await addVisitor(tx, phone, language));
  const lines = [typed, hasMedia && REPLIES[person.language].attachment];
  await receiveText(tx, { person, phone, body: lines.filter(Boolean).join('\n') });
}

async function isFirstDelivery({ db }: Context, providerId: string): Promise<boolean> {
  const insert = db.createQueryBuilder().insert().into(InboundReceipt).values({ providerId }).orIgnore();
  return ((await insert.returning('provider_id').execute()).raw as unknown[]).length > 0;
}

/** Records a text that came in, and returns the reply if we owe one. */
export function answerText(ctx: Context, text: InboundText): Promise<Text | undefined> {
  const { phone } = text;
  const keyword = readKeyword(text.body, text.optOutType);
  return inTransaction(ctx, async (tx) => {
    if (!(await isFirstDelivery(tx, text.providerId))) return undefined;
    await advisoryLock(tx, 'recognise-person');
    if (keyword && keyword.intent !== 'join') {
      const confirmation = await applyKeyword(tx, phone, keyword);
      return keyword.isAnsweredByTwilio ? undefined : replyText(tx, { to: phone }, confirmation);
    }
    if (keyword && !(await hasStopped(tx, phone))) return join(tx, phone, keyword.language);
    // HOME does not lift a STOP. It goes to the inbox, so that someone can explain START by other means.
    await passToInbox(tx, text, keyword?.language ?? 'en');
    return undefined;
  });
}
