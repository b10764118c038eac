import { hasStopped } from '#modules/messaging';
import {
  recognisePerson,
  recordConsent,
  splitName,
  withdrawalAt,
  type HistoryScope,
  type Person,
} from '#modules/people';
import type { Context } from '#platform/context.ts';
import { ownAccount } from '../queries/accounts.ts';
import { vouchedPerson } from './person-link.ts';

type Sender = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'> & { wantsTexts?: boolean };

const isSameName = (first: string, second: string): boolean =>
  first.localeCompare(second, 'en', { sensitivity: 'base' }) === 0;

/** A member may be filling in the form for someone else, so their own record is used only under their own name. */
async function personBehind(tx: Context, sender: Sender, scope: HistoryScope): Promise<Person> {
  const { firstName, lastName, email, phone, language } = sender;
  const own = tx.actor.kind === 'member' ? await vouchedPerson(tx, scope) : null;
  if (own && isSameName(own.firstName, firstName) && isSameName(own.lastName, lastName)) return own;
  return recognisePerson(tx, { firstName, lastName, email, phone, language }, scope);
}

/**
 * Anyone can type a number, so after an opt-out the checkbox counts only from an account that has verified the phone.
 */
export async function agreesToTexts(
  ctx: Context,
  { phone, wantsTexts }: Pick<Sender, 'phone' | 'wantsTexts'>,
): Promise<boolean> {
  if (!wantsTexts || !phone || (await hasStopped(ctx, phone))) return false;
  if (!(await withdrawalAt(ctx, 'text', phone))) return true;
  return ctx.actor.kind === 'member' && (await ownAccount(ctx)).phone === phone;
}

/**
 * Finds or creates the person to whom data under `scope` belongs, and returns their id. Consent counts only for the
 * phone that it was given for.
 */
export async function personForSender(tx: Context, sender: Sender, scope: HistoryScope): Promise<string> {
  const person = await personBehind(tx, sender, scope);
  if (person.phone === sender.phone && (await agreesToTexts(tx, sender))) {
    await recordConsent(tx, person, { channel: 'text', isGranted: true, source: 'form' });
  }
  return person.id;
}

/** For a sign-up in one tap. A member whose record the office has yet to link is recognised as a form's sender is. */
export async function ownPersonOrVisitor(tx: Context): Promise<Person> {
  const { fullName, email, phone, language } = await ownAccount(tx);
  const introduction = { ...splitName(fullName), email, phone, language };
  return (await vouchedPerson(tx, 'admin:events')) ?? recognisePerson(tx, introduction, 'admin:events');
}
