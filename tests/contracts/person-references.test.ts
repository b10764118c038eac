import { expect, test } from 'vitest';
import { startSite } from '../support/site.ts';

const site = await startSite();
const claimed = site.services.modules.flatMap(({ personHandlers = [] }) =>
  personHandlers.flatMap(({ columns, type }) => columns.map((column) => (type ? `${column} ${type}` : column))),
);

/** A table that modules share may have a handler for each type of row. */
function byType(column) {
  const table = site.services.dataSource.entityMetadatas.filter(({ tableName }) => column.startsWith(`${tableName}.`));
  const types = table.flatMap((entity) =>
    entity.parentEntityMetadata ? `${column} ${entity.discriminatorValue}` : [],
  );
  return claimed.includes(column) || types.length === 0 ? column : types;
}

/** Foreign keys to person, and columns named like one that lack the key. */
async function references() {
  const rows = await site.sql(`
    SELECT c.relname || '.' || a.attname AS name FROM pg_attribute a JOIN pg_class c ON c.oid = a.attrelid
    WHERE c.relkind = 'r' AND c.relnamespace = 'public'::regnamespace AND (a.attname ~ '(^|_)person_id$' OR EXISTS (
      SELECT FROM pg_constraint k WHERE k.confrelid = 'person'::regclass AND k.conrelid = c.oid AND a.attnum = ANY(k.conkey)))`);
  return rows.map(({ name }) => name).sort();
}

test('every reference to a person has exactly one handler for merge, export and erasure', async () => {
  expect(claimed.toSorted()).toEqual((await references()).flatMap(byType).sort());
});

test('a new foreign key is noticed, whatever its name', async () => {
  await site.sql('CREATE TABLE baptism (sponsor uuid REFERENCES person)');
  expect(await references()).toContain('baptism.sponsor');
  await site.sql('DROP TABLE baptism');
});

test('every handler runs against the real tables', async () => {
  const [{ id: from }, { id: into }] = await site.sql(
    "INSERT INTO person (language) VALUES ('en'), ('es') RETURNING id",
  );
  for (const handler of site.services.modules.flatMap(({ personHandlers = [] }) => personHandlers)) {
    await handler.merge(site.ctx(), from, into);
    await handler.erase(site.ctx(), into);
    expect(await handler.export(site.ctx(), into, [])).toBeTypeOf('object');
    expect((await handler.timeline?.(site.ctx(), into)) ?? []).toEqual([]);
  }
});
