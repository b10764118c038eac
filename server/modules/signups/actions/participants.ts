import { agreesToTexts, officialName, ownAccount, personForSender, vouchedAccounts } from '#modules/identity';
import { Person, personName, recognisePerson } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import { contactValidators, ownName, type Contact } from '#platform/contact.ts';
import type { Context } from '#platform/context.ts';
import { found, refusal } from '#platform/errors.ts';
import { emailAddress, isId, optional, readFields, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import type { WhenFull } from '../capacity.ts';
import type { Participant, Signup } from '../entities/signup.ts';

/** Someone whom staff sign up: a record, or else a name and addresses. */
export interface GivenParticipant {
  personId?: OptionalString;
  firstName?: OptionalString;
  lastName?: OptionalString;
  email?: OptionalString;
  phone?: OptionalString;
  language?: Language | null;
  whenFull?: WhenFull | null;
}

export async function memberParticipant(ctx: Context, person: Person | null): Promise<Participant> {
  const account = await ownAccount(ctx);
  const { id: accountId, email, phone, language } = account;
  const name = (person && personName(person)) || account.fullName || officialName(account);
  return { source: 'member', accountId, personId: person?.id ?? null, name, email, phone, language, texts: 'off' };
}

/** Email is free, so a text goes only to someone who gave no email or who asked for texts. */
export async function guestParticipant(tx: Context, contact: Contact): Promise<Participant & Pick<Signup, 'message'>> {
  const [{ email, phone, message }, { language }] = [contact, tx];
  const texts = phone && (!email || (await agreesToTexts(tx, contact))) ? 'wanted' : 'off';
  const personId = await personForSender(tx, { ...contact, language }, 'admin:events');
  const who = { personId, accountId: null, name: personName(contact) };
  return { source: 'guest', ...who, email, phone, language, texts, message };
}

type Details = Omit<Participant, 'source' | 'texts'>;

async function fromRecord(tx: Context, personId: string): Promise<Details> {
  if (!can(tx.actor, 'admin:people')) throw refusal('FORBIDDEN', tx.language);
  const person = found(isId(personId) ? await tx.db.findOneBy(Person, { id: personId }) : null, 'personId');
  const accountId = (await vouchedAccounts(tx, [person.id], 'admin:events'))[0]?.id ?? null;
  const { id, email, phone, language } = person;
  return { personId: id, accountId, name: personName(person), email, phone, language };
}

async function fromTyping(tx: Context, given: GivenParticipant, takesNameAlone: boolean): Promise<Details> {
  const { firstName, lastName, email, phone } = contactValidators({ ...given, wantsTexts: false });
  const lenient = { lastName: (name: OptionalString) => optional(ownName)(name) ?? '', email: optional(emailAddress) };
  const typed = readFields(given, { firstName, lastName, email, phone, ...(takesNameAlone && lenient) });
  const addresses = { email: typed.email, phone: typed.phone, language: given.language ?? tx.language };
  // A name alone says too little to find or add a record, so it stays a name on the list.
  const person = typed.email || typed.phone ? await recognisePerson(tx, { ...typed, ...addresses }) : null;
  return { personId: person?.id ?? null, accountId: null, name: personName(typed), ...addresses };
}

export async function officeParticipant(
  tx: Context,
  given: GivenParticipant,
  { takesNameAlone = false } = {},
): Promise<Participant> {
  const details = given.personId ? await fromRecord(tx, given.personId) : await fromTyping(tx, given, takesNameAlone);
  return { ...details, source: 'office', texts: details.phone && !details.email ? 'on' : 'off' };
}
