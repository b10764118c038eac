import type { Context } from '#platform/context.ts';

export const byColumn = (row: object): object =>
  Object.fromEntries(Object.entries(row).map(([name, value]) => [name.replace(/[A-Z]/g, '_$&').toLowerCase(), value]));

/** One statement for any number of plain rows. A property that a row lacks is null. The names are ours, never a user's. */
export async function insertRows({ db }: Context, table: string, columns: string, rows: object[]): Promise<void> {
  await db.query(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(rows.map(byColumn))],
  );
}
