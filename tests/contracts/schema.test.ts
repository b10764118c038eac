import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { missingStatements } from '#scripts/schema-drift.ts';
import { copyOfTemplate, fileTeardown } from '../support/site.ts';

const teardown = fileTeardown();
const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

test('the migrations give exactly the tables that the entities describe', async () => {
  expect(await missingStatements((await copyOfTemplate(teardown)).DATABASE_URL)).toEqual([]);
});

test('every type and field has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
  );
  const bare = types.flatMap((type) => [
    ...(type.description || ['Query', 'Mutation', 'Subscription'].includes(type.name) ? [] : [type.name]),
    ...Object.values(type.getFields?.() ?? {}).flatMap(({ name, description }) =>
      description ? [] : `${type.name}.${name}`,
    ),
  ]);
  expect(bare).toEqual([]);
});

test('every mutation returns userErrors', () => {
  const mutations = Object.values(schema.getMutationType().getFields());
  expect(mutations.filter(({ type }) => !getNamedType(type).getFields?.().userErrors).map(({ name }) => name)).toEqual(
    [],
  );
});
