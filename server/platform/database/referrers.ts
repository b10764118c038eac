import type { Context } from '#platform/context.ts';

/**
 * SQL that is true for a row of `table` that no foreign key refers to. It reads the catalogue, so later modules are
 * covered. `counted` narrows, by table, which referring rows (`other`) matter.
 */
export async function isUnreferenced(
  { db }: Context,
  table: string,
  counted: Record<string, string> = {},
): Promise<string> {
  const keys = await db.query<{ referrer: string; key: string }[]>(
    `SELECT conrelid::regclass::text AS referrer, quote_ident(attname) AS key
     FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
     WHERE contype = 'f' AND confrelid = $1::regclass`,
    [table],
  );
  const checks = keys.map(
    ({ referrer, key }) =>
      `NOT EXISTS (SELECT FROM ${referrer} other WHERE other.${key} = ${table}.id AND ${counted[referrer] ?? 'true'})`,
  );
  return checks.join(' AND ');
}
