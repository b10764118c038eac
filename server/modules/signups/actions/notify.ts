import { copyToRelatives, type Copy } from '#modules/family';
import { Account, vouchedAccounts } from '#modules/identity';
import { sendEmail, sendText } from '#modules/messaging';
import { notify, type Notification } from '#modules/notices';
import { Person } from '#modules/people';
import { isNear, type Occurrence } from '#modules/scheduling';
import { mayConfirm } from '#platform/access/guest-forms.ts';
import type { Context } from '#platform/context.ts';
import { linkTo, type Bilingual } from '#platform/text/locale.ts';
import type { Signup } from '../entities/signup.ts';
import { saveSignup } from './places.ts';

/** All of it comes from the church. Nothing typed on a public form is ever sent on. */
export type SignupMessage = Notification & Pick<Copy, 'page'> & { action: Bilingual };

export const STILL_WAITING: Bilingual = {
  en: 'You have no place yet. We will write as soon as one opens.',
  es: 'Todavía no tiene lugar. Le avisaremos en cuanto se abra uno.',
};

/** At the addresses on the sign-up. False when nothing was sent. */
async function writeTo(tx: Context, signup: Signup, message: SignupMessage, isRationed: boolean): Promise<boolean> {
  const { email, phone, language, personId, texts } = signup;
  if (personId && (await tx.db.existsBy(Person, { id: personId, status: 'deceased' }))) return false;
  const [subject, paragraphs] = [message.title[language], message.details?.[language] ?? []];
  const button = { label: message.action[language], url: linkTo(tx.config.publicUrl, message.path, language) };
  const isEmailed = email !== null && (!isRationed || (await mayConfirm(tx, 'email', email)));
  if (isEmailed) {
    const extras = { attachments: message.attachments?.[language], picture: message.picture?.[language] };
    await sendEmail(tx, { to: email, language, personId }, { subject, paragraphs, button, ...extras });
  }
  const isLimited = isRationed || texts === 'wanted';
  const isTexted = phone !== null && texts !== 'off' && (!isLimited || (await mayConfirm(tx, 'text', phone)));
  if (isTexted) {
    const body = [subject, ...paragraphs, `${button.label}: ${button.url}`].join('\n');
    await sendText(tx, { to: phone, language, personId }, body);
    if (texts === 'wanted') await saveSignup(tx, signup, { texts: 'on' });
  }
  return isEmailed || isTexted;
}

async function accountOf(tx: Context, { accountId, personId, source }: Signup): Promise<string | undefined> {
  if (accountId) return (await tx.db.findOneBy(Account, { id: accountId, isDisabled: false }))?.id;
  return source !== 'guest' && personId ? (await vouchedAccounts(tx, [personId], 'admin:events'))[0]?.id : undefined;
}

/**
 * A member hears as they chose, and anyone else at the addresses given. Their trusted relatives get a copy, unless a
 * guest typed the name. False when there is no way to reach them.
 */
export async function deliver(
  tx: Context,
  signup: Signup,
  message: SignupMessage,
  isRationed = false,
): Promise<boolean> {
  const accountId = await accountOf(tx, signup);
  const isCopied = signup.source !== 'guest' && (await copyToRelatives(tx, signup, message));
  if (!accountId) return (await writeTo(tx, signup, message, isRationed)) || isCopied;
  await notify(tx, { accountIds: [accountId] }, message);
  return true;
}

/** A guest's form names an address that is on the roster already. Only that address hears of it, and rationed. */
export async function resendTo(tx: Context, signup: Signup, message: SignupMessage): Promise<void> {
  await writeTo(tx, signup, message, true);
}

/**
 * What a guest's own doing sets off is rationed, since anyone can type any address; what the church does is not.
 * Whoever is written to from the day before `date` needs no reminder as well.
 */
export async function notifySignup(
  tx: Context,
  signup: Signup,
  message: SignupMessage,
  { date, isPromotion = false }: { date?: Occurrence; isPromotion?: boolean } = {},
): Promise<void> {
  const isVisitor = tx.actor.kind === 'guest' || tx.actor.kind === 'member';
  const isOwnDoing = signup.ending === 'unpaid' || (isVisitor && !isPromotion && signup.ending !== 'byOffice');
  await deliver(tx, signup, message, isOwnDoing);
  if (date && signup.status === 'confirmed' && signup.remindedOf !== date.day && (await isNear(tx, date))) {
    await saveSignup(tx, signup, { remindedOf: date.day });
  }
}
