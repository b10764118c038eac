import type { Context } from '#platform/context.ts';
import type { Language } from '#platform/text/locale.ts';
import { childCondition, churchDayAt } from '../childhood.ts';
import type { RoutingDetail } from '../entities/record-hold.ts';
import { hasHistory } from './holds.ts';

/**
 * The details that decide who can access a record's history. The household of someone marked as a child is ignored,
 * since only the treasurer's own choice joins them in a statement, at any age.
 */
export interface Routing extends Record<RoutingDetail, string | null> {
  id: string;
  name: string;
  language: Language;
  /** A child's too. */
  householdId: string | null;
  hasAllergies: boolean;
  /** Only such a record is linked to an account without the office. */
  isLivingAdult: boolean;
}

const IS_CHILD = childCondition('person', churchDayAt('CAST($2 AS timestamptz)'));

export async function routingOf({ db, now }: Context, personIds: readonly string[]): Promise<Map<string, Routing>> {
  const rows = await db.query<Routing[]>(
    `SELECT person.id, trim(concat_ws(' ', first_name, last_name, suffix)) AS name, email, phone, language,
       household_id AS "householdId", allergies IS NOT NULL AS "hasAllergies",
       NOT ${IS_CHILD} AND NOT is_organization AND status <> 'deceased' AS "isLivingAdult",
       CASE WHEN NOT is_child THEN household_id END AS household,
       CASE WHEN street IS NOT NULL THEN concat_ws(', ', street, city, region, postal_code) END AS postal
     FROM person LEFT JOIN household ON household.id = household_id WHERE person.id = ANY($1)`,
    [personIds, now],
  );
  return new Map(rows.map((row) => [row.id, row]));
}

/** The members of a household that is still being entered: all were added within a day, and none has given. */
export async function beingEntered(ctx: Context, personIds: readonly string[]): Promise<Set<string>> {
  const isSettled = (alias: string): string =>
    `(${alias}.created_at < now() - interval '1 day' OR ${hasHistory(ctx, 'admin:giving', `${alias}.id`)})`;
  const rows = await ctx.db.query<{ id: string }[]>(
    `SELECT id FROM person WHERE id = ANY($1) AND NOT ${isSettled('person')}
       AND NOT EXISTS (SELECT FROM person mate WHERE mate.household_id = person.household_id AND ${isSettled('mate')})`,
    [personIds],
  );
  return new Set(rows.map(({ id }) => id));
}

/** For each of the addresses that exactly one living adult has, that adult. */
export function soleHolders({ db, now }: Context, addresses: string[]): Promise<{ personId: string; value: string }[]> {
  return db.query(
    `SELECT address AS value, min(id::text) AS "personId" FROM person, unnest(ARRAY[email, phone]) address
     WHERE (email = ANY($1) OR phone = ANY($1)) AND address = ANY($1) AND NOT ${IS_CHILD} AND status <> 'deceased'
       AND NOT is_organization AND deleted_at IS NULL GROUP BY address HAVING count(*) = 1`,
    [addresses, now],
  );
}
