import { openDataSource, openSidePool } from '#platform/database/data-source.ts';
import { migrate } from '#platform/database/migrate.ts';
import { modules } from '#server/app/modules.ts';

/** Migrates the database, then returns the SQL that it would still need to match the entities. */
export async function missingStatements(url: string): Promise<string[]> {
  const pool = await openSidePool(url, console.error);
  const dataSource = await openDataSource(
    url,
    modules.flatMap(({ entities = [] }) => entities),
  );
  try {
    await migrate(dataSource, pool);
    const { upQueries } = await dataSource.driver.createSchemaBuilder().log();
    return upQueries.map(({ query }) => query);
  } finally {
    await dataSource.destroy();
    await pool.end();
  }
}
