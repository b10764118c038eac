import { Any } from 'typeorm';
import { calendarYear } from '#modules/giving';
import { isReadByOthers, vouchedAccounts } from '#modules/identity';
import {
  coupleName,
  formalName,
  Person,
  unconfirmedDonors,
  vouchedContacts,
  type RoutingDetail,
  type VouchedContact,
} from '#modules/people';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';

export interface Mailbox {
  to: string;
  language: Language;
  personId: string | null;
  /** False for an address that reached the record from a public form, where anyone could have typed it. */
  isTrusted: boolean;
}

/** Whom one statement is for: a person, a couple, or a guest known only by an email address. */
export interface Donor {
  /** The lowest of the people's ids, or a guest's key. */
  id: string;
  people: Person[];
  guest: { email: string; name: string } | null;
  language: Language;
  mailboxes: Mailbox[];
  /** An email is left out of `mailboxes`, with none in its place, because someone not on the statement reads it. */
  hasSharedEmail: boolean;
  /** The lines below the name. Empty when the post could not deliver to it. */
  address: string[];
  /**
   * The details that await confirmation. A held address is left out of `mailboxes` and `address`; a held couple or name
   * has neither.
   */
  held: (RoutingDetail | 'identity')[];
}

export function donorName({ people, guest }: Pick<Donor, 'people' | 'guest'>, language: Language): string {
  const [first, second] = people;
  if (!first) return guest?.name ?? '';
  return second ? coupleName(first, second, language) : formalName(first);
}

function addressLines(home: VouchedContact['home'] | undefined): string[] {
  if (!home?.street || !(home.postalCode ?? (home.city && home.region))) return [];
  const place = [home.city, home.region].filter(Boolean).join(', ');
  return [...home.street.split('\n'), `${place} ${home.postalCode ?? ''}`.trim()];
}

/** The couples with a joint statement. Both must have chosen it. */
async function partnersIn({ db }: Context, year: number): Promise<Map<string, string>> {
  const rows = await db.query<{ id: string; partner: string | null }[]>(
    `SELECT DISTINCT ON (person_id) person_id AS id, partner_id AS partner FROM statement_choice
     WHERE year <= $1 ORDER BY person_id, year DESC, created_at DESC`,
    [year],
  );
  const chosen = new Map(rows.map(({ id, partner }) => [id, partner]));
  return new Map(
    rows.flatMap(({ id, partner }) => (partner && partner !== id && chosen.get(partner) === id ? [[id, partner]] : [])),
  );
}

/** The donors that these people belong to. Two who no longer share a household are single again, whatever was chosen. */
export async function donorsOfPeople(ctx: Context, year: number, personIds: readonly string[]): Promise<Donor[]> {
  const { db } = ctx;
  const partners = await partnersIn(ctx, year);
  const everyone = await db.find(Person, {
    where: { id: Any([...personIds, ...personIds.flatMap((id) => partners.get(id) ?? [])]) },
    withDeleted: true,
  });
  const byId = new Map(everyone.map((person) => [person.id, person]));
  const contacts = await vouchedContacts(ctx, [...byId.keys()], 'admin:giving');
  const accounts = await vouchedAccounts(ctx, [...byId.keys()], 'admin:giving');
  const unconfirmed = await unconfirmedDonors(ctx, [...byId.keys()]);
  const proved = new Set(accounts.map(({ personId, email }) => `${personId} ${email}`));

  function partnerOf({ id, householdId }: Person): Person | undefined {
    const partner = byId.get(partners.get(id) ?? '');
    return householdId && partner?.householdId === householdId ? partner : undefined;
  }

  /** The record's email, or if others read it, one that the person's account has proved. Null if others read them all. */
  async function privateEmailOf(person: Person): Promise<string | null | undefined> {
    const onRecord = contacts.get(person.id)?.email;
    if (!onRecord || person.status === 'deceased') return undefined;
    const reader = { personId: person.id, partnerId: partnerOf(person)?.id };
    if (!(await isReadByOthers(ctx, reader, onRecord))) return onRecord;
    for (const { personId, email } of accounts)
      if (personId === person.id && email && !(await isReadByOthers(ctx, reader, email))) return email;
    return null;
  }
  const emails = new Map(
    await Promise.all(everyone.map(async (each) => [each.id, await privateEmailOf(each)] as const)),
  );

  function mailboxOf({ id, language, addressTrust }: Person): Mailbox[] {
    const email = emails.get(id);
    if (!email) return [];
    return [{ to: email, language, personId: id, isTrusted: addressTrust !== 'mixed' || proved.has(`${id} ${email}`) }];
  }

  const donors = new Map<string, Donor>();
  for (const person of personIds.flatMap((id) => byId.get(id) ?? [])) {
    const partner = partnerOf(person);
    const people = partner ? [person, partner] : [person];
    people.sort(
      (a, b) => +a.createdAt - +b.createdAt || a.firstName.localeCompare(b.firstName) || a.id.localeCompare(b.id),
    );
    const [id = person.id] = people.map((each) => each.id).sort();
    const { language } = people.find(({ status }) => status !== 'deceased') ?? person;
    const mailboxes = [...new Map(people.flatMap(mailboxOf).map((box) => [`${box.language} ${box.to}`, box])).values()];
    const held: Donor['held'] = [...new Set(people.flatMap((each) => contacts.get(each.id)?.held ?? []))].filter(
      (detail) => detail !== 'phone' && (detail !== 'household' || people.length > 1),
    );
    if (people.some((each) => unconfirmed.has(each.id))) held.push('identity');
    const isAllHeld = held.includes('household') || held.includes('identity');
    donors.set(id, {
      id,
      people,
      guest: null,
      language,
      mailboxes: isAllHeld ? [] : mailboxes,
      hasSharedEmail: people.some((each) => emails.get(each.id) === null),
      address: isAllHeld || held.includes('postal') ? [] : addressLines(contacts.get(person.id)?.home),
      held: held.sort(),
    });
  }
  return [...donors.values()];
}

/** Under the name and language of their latest gift. */
export async function guestDonors(ctx: Context, year: number): Promise<Donor[]> {
  const { db, keyring } = ctx;
  const { from, to } = calendarYear(year);
  const rows = await db.query<{ email: string; name: string | null; language: Language | null }[]>(
    `SELECT DISTINCT ON (guest_email) guest_email AS email, guest_name AS name, language FROM gift
     WHERE person_id IS NULL AND guest_email IS NOT NULL AND given_on BETWEEN $1 AND $2
     ORDER BY guest_email, given_on DESC, created_at DESC`,
    [from, to],
  );
  const areShared = await Promise.all(rows.map(({ email }) => isReadByOthers(ctx, {}, email)));
  return rows.map(({ email, name, language }, index) => ({
    id: `guest-${keyring.fingerprint('statement-guest', email)}`,
    people: [],
    guest: { email, name: name ?? email },
    language: language ?? 'en',
    mailboxes: areShared[index] ? [] : [{ to: email, language: language ?? 'en', personId: null, isTrusted: true }],
    hasSharedEmail: areShared[index] ?? false,
    address: [],
    held: [],
  }));
}

/** In the order asked, without any who have since been merged, erased or joined to another. */
export async function donorsWithIds(ctx: Context, year: number, ids: readonly string[]): Promise<Donor[]> {
  const guests = ids.every(isId) ? [] : await guestDonors(ctx, year);
  const donors = [...(await donorsOfPeople(ctx, year, ids.filter(isId))), ...guests];
  return ids.flatMap((id) => donors.find((donor) => donor.id === id) ?? []);
}

/** What a donor's rows are filed under: each person's id, or the guest's key. */
export const keysOf = ({ id, people }: Donor): string[] =>
  people.length > 0 ? people.map((person) => person.id) : [id];
