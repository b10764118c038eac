import {
  holdAutomaticLink,
  holdSignUp,
  Person,
  personName,
  releaseProvedAddresses,
  revisePerson,
  splitName,
  type HistoryScope,
} from '#modules/people';
import { GUEST } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { rolesVouch } from '#platform/access/roles.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { isEmail } from '../address.ts';
import { Account } from '../entities/account.ts';
import { ownAccount } from '../queries/accounts.ts';
import { storedLink, type OwnLink } from '../queries/own-link.ts';
import { holdersOfAddress } from '../queries/person-links.ts';

/** Anyone can type their own email beside another's phone on a form, so such a record needs both verified. */
function isProvedBy(account: Account, { addressTrust, email, phone }: Person): boolean {
  if (addressTrust !== 'form') return addressTrust === 'trusted';
  return (email === null || email === account.email) && (phone === null || phone === account.phone);
}

async function personFor(tx: Context, account: Account): Promise<Person | null> {
  const { email, phone, language, fullName, roles } = account;
  const holders = await holdersOfAddress(tx, account);
  if (holders.length === 0) {
    const status = (await rolesVouch(tx, roles)) ? 'regular' : 'visitor';
    const person = await tx.db.save(Person, { ...splitName(fullName), email, phone, language, status });
    await holdSignUp(tx, person.id);
    return person;
  }
  const [adult, another] = holders.filter(
    (each) => !each.isChild && !each.isOrganization && each.status !== 'deceased',
  );
  if (!adult || another || !isProvedBy(account, adult)) return null;
  if (await tx.db.existsBy(Account, { personId: adult.id })) return null;
  // An edit that came in between could have taken the address off the record, and its hold with it.
  const locked = await tx.db.findOne(Person, { where: { id: adult.id }, lock: { mode: 'for_no_key_update' } });
  if (locked?.version !== adult.version) return null;
  await holdAutomaticLink(tx, adult, account);
  // The entry outlives the account, so it has its id and none of its addresses.
  const actor = { ...GUEST, kind: 'member', name: fullName ?? personName(adult), accountId: account.id } as const;
  const operation = { name: 'personAccountAutoLink', isAudited: false };
  await audit({ ...tx, actor, operation }, personName(adult), {
    accountId: account.id,
    by: email !== null && email === adult.email ? 'email' : 'phone',
  });
  return adult;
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

/** A newly proved address replaces the old one on the record, unless the office has a different one there. */
export async function followNewAddress(tx: Context, before: Account, address: string): Promise<void> {
  const person = await linkedPerson(tx, before);
  const kind = isEmail(address) ? 'email' : 'phone';
  if (person && (person[kind] === null || person[kind] === before[kind])) {
    await revisePerson(tx, { id: person.id, changes: { [kind]: address } });
  } else if (person) await releaseProvedAddresses(tx, [person.id]);
}
