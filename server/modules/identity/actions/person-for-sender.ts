import { hasStopped } from '#modules/messaging';
import {
  answersTo,
  isSameName,
  knownPerson,
  recognisePerson,
  recordConsent,
  RecordHold,
  splitName,
  withdrawalAt,
  type HistoryScope,
  type Person,
} from '#modules/people';
import type { Context } from '#platform/context.ts';
import { fold } from '#platform/text/fold.ts';
import { addressesOf } from '../address.ts';
import { Account } from '../entities/account.ts';
import { ownAccount } from '../queries/accounts.ts';
import { linkedPerson, vouchedPerson } from './person-link.ts';

type Sender = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'> & {
  wantsTexts?: boolean;
  /** Who was signed in, for a form that is filed later, as an order is once it is paid. */
  accountId?: string | null;
};

/** The sender's own record, if the form is in any spelling of her name. She may be sending it for someone else. */
async function ownRecordFor(tx: Context, sender: Sender, scope: HistoryScope): Promise<Person | null> {
  const id = sender.accountId ?? (tx.actor.kind === 'member' ? tx.actor.accountId : null);
  const account = id ? await tx.db.findOneBy(Account, { id }) : null;
  const own = account && (await linkedPerson(tx, account));
  if (!own || (await tx.db.existsBy(RecordHold, { accountId: account.id, scope }))) return null;
  const [ownName, typedName] = [`${own.firstName} ${own.lastName}`, `${sender.firstName} ${sender.lastName}`];
  if (fold(ownName) === fold(typedName)) return own;
  // A relative of a like name is on record under exactly this one. A record that an earlier form added is not.
  const named = await knownPerson(tx, sender, scope);
  if (named && named.addressTrust === 'trusted') return named;
  if (isSameName(ownName, typedName)) return own;
  const sharesAddress = [own, account].flatMap(addressesOf).some((each) => addressesOf(sender).includes(each));
  if (!own.firstName && !own.lastName) return sharesAddress ? own : null;
  // Her account's name is split by a guess, so it counts only where she goes by another than the record's.
  const chosen = splitName(account.fullName);
  const names = answersTo(own, chosen) ? [own] : [own, chosen];
  return names.some((name) => answersTo(name, sender, { sharesAddress })) ? own : null;
}

async function personBehind(tx: Context, sender: Sender, scope: HistoryScope): Promise<Person> {
  const { firstName, lastName, email, phone, language } = sender;
  const introduction = { firstName, lastName, email, phone, language };
  const own = await ownRecordFor(tx, { ...introduction, accountId: sender.accountId }, scope);
  return own ?? recognisePerson(tx, introduction, scope);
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
