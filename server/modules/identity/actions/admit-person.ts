import type { Context } from '../../../platform/context.ts';
import { recognisePerson, recordConsent, splitName, type Person } from '../../people/index.ts';
import { ownAccount } from '../queries/accounts.ts';
import { ownPerson } from './person-link.ts';

type Sender = Pick<Person, 'firstName' | 'lastName' | 'email' | 'phone' | 'language'> & { wantsTexts?: boolean };

const isSameName = (first: string, second: string): boolean =>
  first.localeCompare(second, 'en', { sensitivity: 'base' }) === 0;

/** A member may be filling in the form for someone else, so their own record is used only under their own name. */
async function personBehind(tx: Context, sender: Sender): Promise<Person> {
  const { firstName, lastName, email, phone, language } = sender;
  const own = tx.actor.kind === 'member' ? await ownPerson(tx) : null;
  if (own && isSameName(own.firstName, firstName) && isSameName(own.lastName, lastName)) return own;
  return recognisePerson(tx, { firstName, lastName, email, phone, language });
}

/** Finds or adds the person, and returns their id. Consent counts only for the phone that it was given for. */
export async function admitPerson(tx: Context, sender: Sender): Promise<string> {
  const person = await personBehind(tx, sender);
  if (sender.wantsTexts && person.phone === sender.phone) {
    await recordConsent(tx, person, { channel: 'text', isGranted: true, source: 'form' });
  }
  return person.id;
}

/** For a sign-up in one tap. A member whose record the office has yet to link is recognised as a form's sender is. */
export async function ownPersonOrVisitor(tx: Context): Promise<Person> {
  const { fullName, email, phone, language } = await ownAccount(tx);
  return (await ownPerson(tx)) ?? recognisePerson(tx, { ...splitName(fullName), email, phone, language });
}
