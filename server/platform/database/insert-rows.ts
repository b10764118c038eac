import type { Context } from '#platform/context.ts';

const columnNames: Record<string, string> = {};

export function byColumn(row: object): object {
  const renamed: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(row)) {
    renamed[(columnNames[name] ??= name.replace(/[A-Z]/g, '_$&').toLowerCase())] = value;
  }
  return renamed;
}

/** One statement for any number of plain rows. A property that a row lacks is null. The names are ours, never a user's. */
export async function insertRows({ db }: Context, table: string, columns: string, rows: object[]): Promise<void> {
  await db.query(
    `INSERT INTO ${table} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1)`,
    [JSON.stringify(rows.map(byColumn))],
  );
}
