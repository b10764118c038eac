import { confirmedPerson, ownAccount } from '#modules/identity';
import { hasStopped, sendText, type Channel } from '#modules/messaging';
import { recordConsent, withdrawalAt, type Person } from '#modules/people';
import { REPLIES } from '#modules/texting';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { campaignErrors } from '../errors.ts';
import { closedAmong } from '../queries/audience.ts';

const TEXT_SIGN_UPS = { name: 'text-sign-ups', attempts: 5, minutes: 60 };

export type Preferences = Pick<Person, 'email' | 'phone' | 'wantsEmail' | 'wantsTexts'> & { hasTextedStop: boolean };

/** What will really arrive: someone who shares the address may have unsubscribed it, or texted STOP. */
async function preferencesOf(ctx: Context, { email, phone, wantsEmail, wantsTexts }: Person): Promise<Preferences> {
  const hasTextedStop = phone !== null && (await hasStopped(ctx, phone));
  const isUnsubscribed = email !== null && (await closedAmong(ctx, 'email', [email])).has(email);
  return {
    email,
    phone,
    hasTextedStop,
    wantsEmail: wantsEmail && email !== null && !isUnsubscribed,
    wantsTexts: wantsTexts && phone !== null && !hasTextedStop,
  };
}

export async function ownPreferences(ctx: Context): Promise<Preferences | null> {
  const person = await confirmedPerson(ctx);
  return person && preferencesOf(ctx, person);
}

/** An opt-out made elsewhere, such as by STOP, is undone only by an account that has verified the address. */
async function requireHolder(ctx: Context, person: Person, channel: Channel): Promise<void> {
  const detail = channel === 'email' ? 'email' : 'phone';
  const withdrawal = await withdrawalAt(ctx, channel, person[detail]);
  if (!withdrawal || (withdrawal.source === 'settings' && withdrawal.personId === person.id)) return;
  if ((await ownAccount(ctx))[detail] === person[detail]) return;
  throw channel === 'email'
    ? campaignErrors.EMAIL_NOT_PROVED('wantsEmail')
    : campaignErrors.PHONE_NOT_PROVED('wantsTexts');
}

interface MessagePreferencesInput {
  wantsEmail?: boolean | null;
  wantsTexts?: boolean | null;
}

export async function updatePreferences(
  ctx: Context,
  { wantsEmail, wantsTexts }: MessagePreferencesInput,
): Promise<Preferences | null> {
  const person = await confirmedPerson(ctx);
  if (!person) throw campaignErrors.PREFERENCES_NEED_PERSON();
  const before = await preferencesOf(ctx, person);
  if (wantsEmail && !person.email) throw campaignErrors.PREFERENCES_NEED_ADDRESS('wantsEmail');
  if (wantsTexts && !person.phone) throw campaignErrors.PREFERENCES_NEED_ADDRESS('wantsTexts');
  if (wantsTexts && before.hasTextedStop) throw campaignErrors.NUMBER_STOPPED('wantsTexts');
  if (wantsEmail && !before.wantsEmail) await requireHolder(ctx, person, 'email');
  if (wantsTexts && !before.wantsTexts) await requireHolder(ctx, person, 'text');
  const joiningPhone = wantsTexts && !before.wantsTexts ? person.phone : null;
  if (joiningPhone) await spendAttempt(ctx, TEXT_SIGN_UPS, person.id);
  await inTransaction(ctx, async (tx) => {
    if (wantsEmail === !before.wantsEmail)
      await recordConsent(tx, person, { channel: 'email', isGranted: wantsEmail, source: 'settings' });
    if (wantsTexts === !before.wantsTexts)
      await recordConsent(tx, person, { channel: 'text', isGranted: wantsTexts, source: 'settings' });
    if (!joiningPhone) return;
    // Carriers require a new subscriber to be told what they agreed to, and how to stop.
    const { subscribed, terms } = REPLIES[person.language];
    await sendText(tx, { to: joiningPhone, language: person.language, personId: person.id }, `${subscribed} ${terms}`);
  });
  return ownPreferences(ctx);
}
