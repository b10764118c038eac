import * as fc from 'fast-check';
import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { expect, test } from 'vitest';
import { siteSchema } from '#server/app/schema.ts';
import { runs, textsLike } from '../support/fuzz.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');
const schema = siteSchema();

const ID = '00000000-0000-4000-8000-000000000000';
const SCALARS = {
  String: 'a',
  ID,
  Int: 1,
  Float: 1,
  Cents: 100,
  JSONObject: {},
  Boolean: false,
  Day: '2026-01-04',
  DateTime: '2026-01-04T00:00:00Z',
};

const required = (fields) =>
  fields.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
const leastOf = (fields) => Object.fromEntries(required(fields).map(({ name, type }) => [name, least(type)]));

function least(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [];
  if (isInputObjectType(type)) return leastOf(Object.values(type.getFields()));
  return isEnumType(type) ? type.getValues()[0].name : SCALARS[type.name];
}

/** For each text and list inside the fields: where it is, the error due, and the least input in which it is too large. */
function oversizedAmong(fields) {
  return fields.flatMap(({ name, type }) =>
    oversized(type).map(([path, code, value]) => [`.${name}${path}`, code, { ...leastOf(fields), [name]: value }]),
  );
}

function oversized(wrapped) {
  const type = getNullableType(wrapped);
  if (isInputObjectType(type)) return oversizedAmong(Object.values(type.getFields()));
  if (!isListType(type))
    return ['String', 'ID', 'Day'].includes(type.name) ? [['', 'TOO_LONG', 'a'.repeat(50_001)]] : [];
  const inside = oversized(type.ofType).map(([path, code, value]) => [`[]${path}`, code, [value]]);
  return [['', 'TOO_MANY', Array(1001).fill(least(type.ofType))], ...inside];
}

function documentFor(kind, { name, args, type }, variables) {
  const given = args.filter((arg) => arg.name in variables);
  const selection = isLeafType(getNamedType(type))
    ? ''
    : kind === 'mutation'
      ? '{ userErrors { code } }'
      : '{ __typename }';
  const [declared, passed] = [
    given.map((arg) => `$${arg.name}: ${arg.type}`),
    given.map((arg) => `${arg.name}: $${arg.name}`),
  ];
  return `${kind} (${declared}) { ${name}(${passed}) ${selection} }`;
}

async function codeOf(kind, field, variables) {
  const { data, errors } = await admin.request(documentFor(kind, field, variables), variables);
  return errors?.[0].extensions.code ?? data[field.name]?.userErrors?.[0]?.code;
}

const fieldsOf = (kind) =>
  Object.values(schema.getRootType(kind).getFields()).filter(
    ({ args }) => !args.some(({ type }) => `${type}` === 'Upload!'),
  );

test.each(['query', 'mutation'])('every text and list that a %s takes has a limit', async (kind) => {
  const [tried, unlimited] = [new Set(), []];
  for (const field of fieldsOf(kind)) {
    for (const [path, code, variables] of oversizedAmong(field.args)) {
      // Many fields share an input type, and one trial of each path through it is enough.
      const place = `${field.args.map(({ type }) => type)} ${path}`;
      if (tried.has(place)) continue;
      tried.add(place);
      if ((await codeOf(kind, field, variables)) !== code) unlimited.push(field.name + path);
    }
  }
  expect([tried.size > 50, unlimited]).toEqual([true, []]);
});

test('any cursor gives a page or INVALID_CURSOR', async () => {
  const people = schema.getQueryType().getFields().people;
  const values = textsLike(['2026-01-04 10:00:00+00', 'vega'], 500);
  const cursors = fc.oneof(
    values,
    values.map((value) => Buffer.from(JSON.stringify([value, ID])).toString('base64url')),
  );
  const sorts = fc.constantFrom(
    ...schema
      .getType('PersonSort')
      .getValues()
      .map(({ name }) => name),
  );
  const property = fc.property(cursors, sorts, async (after, sort) => {
    expect([undefined, 'INVALID_CURSOR']).toContain(await codeOf('query', people, { after, sort }));
  });
  await fc.assert(property, runs(60));
});
