import {
  adultsFirst,
  allHandlers,
  holdAutomaticLink,
  holdSignUp,
  Person,
  personName,
  RecordHold,
  releaseProvedAddresses,
  revisePerson,
  splitName,
  type HistoryScope,
} from '#modules/people';
import { GUEST, type Scope } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { rolesVouch } from '#platform/access/roles.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { ownAccount } from '../queries/accounts.ts';
import { storedLink, type OwnLink } from '../queries/own-link.ts';
import { holdersOfAddress } from '../queries/person-links.ts';

/** Anyone can type their own email beside another's phone on a form, so such a record needs both verified. */
export function isProvedBy(account: Pick<Account, 'email' | 'phone'>, { addressTrust, email, phone }: Person): boolean {
  if (addressTrust !== 'form') return addressTrust === 'trusted';
  return (email === null || email === account.email) && (phone === null || phone === account.phone);
}

export async function addOwnPerson(tx: Context, { email, phone, language, fullName, roles }: Account): Promise<Person> {
  const status = (await rolesVouch(tx, roles)) ? 'regular' : 'visitor';
  const person = await tx.db.save(Person, { ...splitName(fullName), email, phone, language, status });
  await holdSignUp(tx, person.id);
  return person;
}

/** Checks, holds and audits a link by address, which the caller then makes. Call it under `lockPeople`. */
export async function mayLink(tx: Context, account: Account, adult: Person): Promise<boolean> {
  const { email, fullName } = account;
  if (await tx.db.existsBy(Account, { personId: adult.id })) return false;
  // An edit that came in between could have taken the address off the record, and its hold with it.
  const locked = await tx.db.findOne(Person, { where: { id: adult.id }, lock: { mode: 'for_no_key_update' } });
  if (locked?.version !== adult.version) return false;
  await holdAutomaticLink(tx, adult, account);
  // The entry outlives the account, so it has its id and none of its addresses.
  const actor = { ...GUEST, kind: 'member', name: fullName ?? personName(adult), accountId: account.id } as const;
  const operation = { name: 'personAccountAutoLink', isAudited: false };
  await audit({ ...tx, actor, operation }, personName(adult), {
    accountId: account.id,
    by: email !== null && email === adult.email ? 'email' : 'phone',
  });
  return true;
}

async function personFor(tx: Context, account: Account): Promise<Person | null> {
  const holders = await holdersOfAddress(tx, account);
  if (holders.length === 0) return addOwnPerson(tx, account);
  const [adult, another] = (await adultsFirst(tx, holders)).filter(
    ({ isChild, isOrganization, status }) => !isChild && !isOrganization && status !== 'deceased',
  );
  return adult && !another && isProvedBy(account, adult) && (await mayLink(tx, account, adult)) ? adult : null;
}

const isNameless = ({ firstName, lastName }: Person): boolean => !firstName && !lastName;

/** Whichever of the account and the record has no name takes the other's. */
export async function link(tx: Context, { id, fullName }: Account, person: Person): Promise<Person> {
  const name = !fullName && !isNameless(person) && { fullName: personName(person) };
  await tx.db.update(Account, { id }, { personId: person.id, isLinkRefused: false, ...name });
  return fullName && isNameless(person) ? revisePerson(tx, { id: person.id, changes: splitName(fullName) }) : person;
}

/** The account's person, linking or creating one when the match is unambiguous. Null while the office has to decide. */
export async function linkedPerson(ctx: Context, { id, personId }: Account): Promise<Person | null> {
  if (personId) return ctx.db.findOneBy(Person, { id: personId });
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'recognise-person');
    const account = await tx.db.findOneByOrFail(Account, { id });
    if (account.personId) return tx.db.findOneBy(Person, { id: account.personId });
    const person = account.isLinkRefused ? null : await personFor(tx, account);
    return person && link(tx, account, person);
  });
}

/** The signed-in caller's person. Null while the office has to decide which record is theirs. */
export async function ownPerson(ctx: Context): Promise<Person | null> {
  return linkedPerson(ctx, await ownAccount(ctx));
}

/** The caller's link, created first if the match is unambiguous. */
export async function ownLink(ctx: Context): Promise<OwnLink> {
  const stored = await storedLink(ctx);
  return stored.personId || !(await ownPerson(ctx)) ? stored : storedLink(ctx);
}

/**
 * The caller's person, for reading or filing what `scope` guards. Null too while the link waits for confirmation.
 * To read gifts or requests to meet, ask also whether `ownLink` has the scope as `unconfirmed`.
 */
export async function vouchedPerson(ctx: Context, scope: HistoryScope): Promise<Person | null> {
  const { personId, held } = await ownLink(ctx);
  return personId && !held.includes(scope) ? ctx.db.findOneBy(Person, { id: personId }) : null;
}

/** The caller's person, for showing or changing the record's own details. Null while the office has yet to vouch. */
export async function confirmedPerson(ctx: Context): Promise<Person | null> {
  const { personId, held, isByName } = await ownLink(ctx);
  return personId && !isByName && !held.includes('admin:events') ? ctx.db.findOneBy(Person, { id: personId }) : null;
}

/** Copies the member's language to their record. The name only fills a blank, because the office maintains names. */
export async function followProfile(tx: Context, { personId }: Account, changed: Partial<Account>): Promise<void> {
  const person = personId && (await tx.db.findOneBy(Person, { id: personId }));
  if (!person) return;
  const changes = {
    ...(changed.language && changed.language !== person.language && { language: changed.language }),
    ...(changed.fullName && isNameless(person) && splitName(changed.fullName)),
  };
  if (Object.keys(changes).length > 0) await revisePerson(tx, { id: person.id, changes });
}

/**
 * A newly proved address becomes the record's main one, and takes the old one's place on her sign-ups and orders. One
 * that only the church had stays among her other contacts.
 */
export async function followNewAddress(tx: Context, before: Account, address: string): Promise<void> {
  const person = await linkedPerson(tx, before);
  if (!person) return;
  const kind = isEmail(address) ? 'email' : 'phone';
  const old = person[kind];
  if (old === address) await releaseProvedAddresses(tx, [person.id]);
  else {
    const otherContacts = person.otherContacts.filter((contact) => contact.address !== address);
    if (old && old !== before[kind]) {
      otherContacts.push({ channel: kind, address: old, kind: kind === 'phone' ? person.phoneKind : null });
    }
    const changes = { [kind]: address, otherContacts, ...(kind === 'phone' && { phoneKind: 'mobile' as const }) };
    await revisePerson(tx, { id: person.id, changes });
  }
  const held: Scope[] = (await tx.db.findBy(RecordHold, { accountId: before.id })).map(({ scope }) => scope);
  const replaced = [old, before[kind]].filter((each) => each !== null);
  for (const { scope, readdress } of allHandlers(tx)) {
    if (scope && !held.includes(scope)) await readdress?.(tx, person.id, { kind, replaced, address });
  }
}
