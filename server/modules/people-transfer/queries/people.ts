import { childCondition, churchDayAt, Person, type Household } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { PeopleImport } from '../entities/people-import.ts';

export type KnownPerson = Omit<Person, 'createdAt' | 'deletedAt'> & { formerValues: string[] };
export type KnownHousehold = Omit<Household, 'createdAt' | 'deletedAt'> & { formerValues: string[] };

/** Plain rows, because building entities for a whole directory would hold up every other request. */
export function knownPeople({ db, now }: Context, ids?: string[]): Promise<KnownPerson[]> {
  return db.query(
    `SELECT id, version, first_name AS "firstName", last_name AS "lastName", suffix, nickname, email, phone, status,
      language, address_trust AS "addressTrust", birth_date AS "birthDate", tags, gender,
      ${childCondition('person', churchDayAt('CAST($2 AS timestamptz)'))} AS "isChild",
      household_id AS "householdId", wants_email AS "wantsEmail", wants_texts AS "wantsTexts", anniversary, allergies,
      is_organization AS "isOrganization", phone_kind AS "phoneKind", other_contacts AS "otherContacts", milestones,
      marital_status AS "maritalStatus", graduation_year AS "graduationYear", died_on AS "diedOn",
      medical_notes AS "medicalNotes", background_checked_on AS "backgroundCheckedOn", photo_id AS "photoId",
      background_check_expires_on AS "backgroundCheckExpiresOn", custom_values AS "customValues",
      former_ids AS "formerIds", former_values AS "formerValues"
    FROM person WHERE deleted_at IS NULL AND ($1::uuid[] IS NULL OR id = ANY($1))
    ORDER BY last_name, first_name, created_at, id`,
    [ids, now],
  );
}

export async function knownHouseholds({ db }: Context): Promise<Map<string | null, KnownHousehold>> {
  const rows = await db.query<KnownHousehold[]>(
    `SELECT id, version, name, greeting, street, city, region, postal_code AS "postalCode", former_values AS "formerValues"
     FROM household WHERE deleted_at IS NULL ORDER BY created_at, id`,
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** Who has each of these ids from an old system. Two systems may have given one id, so there can be several. */
export async function peopleByFormerId({ db }: Context, formerIds: string[]): Promise<Map<string, string[]>> {
  const rows = await db.query<{ formerId: string; ids: string[] }[]>(
    `SELECT former_id AS "formerId", array_agg(id::text ORDER BY created_at, id) AS ids
     FROM person, unnest(former_ids) former_id WHERE deleted_at IS NULL AND former_id = ANY($1) GROUP BY 1`,
    [formerIds],
  );
  return new Map(rows.map(({ formerId, ids }) => [formerId, ids]));
}

/** Release 1.0.0 kept a donor who erased herself as a bare name. Anyone else's no to email is on record. */
export async function peopleErasedToName({ db }: Context): Promise<Set<string>> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT id FROM person WHERE deleted_at IS NULL AND status = 'inactive' AND NOT wants_email AND NOT is_organization
       AND num_nonnulls(email, phone, birth_date, household_id) = 0
       AND NOT EXISTS (SELECT FROM consent WHERE person_id = person.id)`,
  );
  return new Set(rows.map(({ id }) => id));
}

/** They chose their own language. */
export async function peopleWithAccounts({ db }: Context): Promise<Set<string>> {
  const rows = await db.query<{ id: string }[]>('SELECT person_id AS id FROM account WHERE person_id IS NOT NULL');
  return new Set(rows.map(({ id }) => id));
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
