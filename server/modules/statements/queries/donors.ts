import { Any } from 'typeorm';
import { calendarYear } from '#modules/giving';
import { vouchedAccounts } from '#modules/identity';
import {
  coupleName,
  Person,
  personName,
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
  return second ? coupleName(first, second, language) : personName(first);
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

  function mailboxOf({ id, language, status, addressTrust }: Person): Mailbox[] {
    const email = contacts.get(id)?.email;
    if (!email || status === 'deceased') return [];
    return [{ to: email, language, personId: id, isTrusted: addressTrust !== 'mixed' || proved.has(`${id} ${email}`) }];
  }

  const donors = new Map<string, Donor>();
  for (const person of personIds.flatMap((id) => byId.get(id) ?? [])) {
    const partner = byId.get(partners.get(person.id) ?? '');
    const people = partner?.householdId && partner.householdId === person.householdId ? [person, partner] : [person];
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
      address: isAllHeld || held.includes('postal') ? [] : addressLines(contacts.get(person.id)?.home),
      held: held.sort(),
    });
  }
  return [...donors.values()];
}

/** Under the name and language of their latest gift. */
export async function guestDonors({ db, keyring }: Context, year: number): Promise<Donor[]> {
  const { from, to } = calendarYear(year);
  const rows = await db.query<{ email: string; name: string | null; language: Language | null }[]>(
    `SELECT DISTINCT ON (guest_email) guest_email AS email, guest_name AS name, language FROM gift
     WHERE person_id IS NULL AND guest_email IS NOT NULL AND given_on BETWEEN $1 AND $2
     ORDER BY guest_email, given_on DESC, created_at DESC`,
    [from, to],
  );
  return rows.map(({ email, name, language }) => ({
    id: `guest-${keyring.fingerprint('statement-guest', email)}`,
    people: [],
    guest: { email, name: name ?? email },
    language: language ?? 'en',
    mailboxes: [{ to: email, language: language ?? 'en', personId: null, isTrusted: true }],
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
