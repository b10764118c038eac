/** Rows that only the program may make, because they are one of a kind or stand for a sign-in. */
const LEFT_ALONE = /^(church|migration|.*session.*|.*settings?|api_token)$/;

const TABLES = `
  SELECT table_name AS name, array_agg(column_name::text) FILTER (WHERE is_generated = 'NEVER' AND is_identity = 'NO'
    AND column_name <> 'id' AND coalesce(column_default, '') NOT LIKE 'nextval%') AS columns
  FROM information_schema.columns WHERE table_schema = 'public' AND table_name NOT IN (
    SELECT conrelid::regclass::text FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attname = 'id'
    WHERE contype = 'f' AND conkey = ARRAY[attnum])
  GROUP BY table_name HAVING bool_or(column_name = 'id' AND data_type = 'uuid')`;

const UNIQUE_COLUMNS = `
  SELECT DISTINCT attname AS name, format_type(atttypid, NULL) AS type FROM pg_index
  JOIN pg_attribute ON attrelid = indrelid AND attnum = ANY (indkey)
  WHERE indrelid = $1::regclass AND indisunique AND indnatts = 1
    AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = indrelid AND contype = 'f' AND attnum = ANY (conkey))`;

const FRESH = { uuid: () => 'gen_random_uuid()', text: (column) => `md5(random()::text) || ${column}` };

/** Copies each table's rows, under new ids, until it has `count` more. Copies that a rule forbids are left out. */
export async function multiplyRows({ sql }, count) {
  for (const { name, columns } of await sql(TABLES)) {
    if (LEFT_ALONE.test(name)) continue;
    const unique = await sql(UNIQUE_COLUMNS, [`"${name}"`]);
    const valueOf = (column) =>
      FRESH[unique.find((each) => each.name === column)?.type]?.(`"${column}"`) ?? `"${column}"`;
    await sql(`
      INSERT INTO "${name}" (id, ${columns.map((column) => `"${column}"`)})
      SELECT gen_random_uuid(), ${columns.map(valueOf)} FROM "${name}", generate_series(1, ${count}) AS copy
      ORDER BY copy LIMIT ${count} ON CONFLICT DO NOTHING`);
  }
}
