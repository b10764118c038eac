import { Person, type Household } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { PeopleImport } from '../entities/people-import.ts';

export type KnownPerson = Omit<Person, 'createdAt' | 'deletedAt'>;
export type KnownHousehold = Omit<Household, 'greeting' | 'createdAt' | 'deletedAt'>;

/** Plain rows, because building entities for a whole directory would hold up every other request. */
export function knownPeople({ db }: Context): Promise<KnownPerson[]> {
  return db.query(`
    SELECT id, version, first_name AS "firstName", last_name AS "lastName", nickname, email, phone, status, language,
      address_trust AS "addressTrust", birth_date AS "birthDate", is_child AS "isChild", household_id AS "householdId",
      tags, wants_email AS "wantsEmail", wants_texts AS "wantsTexts"
    FROM person WHERE deleted_at IS NULL ORDER BY last_name, first_name, created_at, id`);
}

export async function knownHouseholds({ db }: Context): Promise<Map<string | null, KnownHousehold>> {
  const rows = await db.query<KnownHousehold[]>(
    `SELECT id, version, name, street, city, region, postal_code AS "postalCode" FROM household
     WHERE deleted_at IS NULL ORDER BY created_at, id`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** The person that each row of an earlier import became. */
export async function knownFingerprints({ db }: Context): Promise<Map<string, string>> {
  const rows = await db.query<{ fingerprint: string; id: string }[]>(
    'SELECT fingerprint, person_id AS id FROM people_import_change WHERE fingerprint IS NOT NULL ORDER BY created_at',
  );
  return new Map(rows.map(({ fingerprint, id }) => [fingerprint, id]));
}

/** After an undo, the only changes still on record are those that it could not take back. */
export function listKeptPeople(
  { db }: Context,
  { id, status }: PeopleImport,
  page: PageRequest,
): Promise<Page<Person>> {
  const query = db
    .createQueryBuilder(Person, 'person')
    .where(`:isUndone AND person.id IN (SELECT person_id FROM people_import_change WHERE import_id = :id)`)
    .setParameters({ id, isUndone: status === 'undone' });
  return paginate(query, page, { by: `person.last_name || ' ' || person.first_name` });
}
