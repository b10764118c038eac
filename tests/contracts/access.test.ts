import { getDirective } from '@graphql-tools/utils';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROLES, SCOPES, scopesOf } from '../../server/platform/access.ts';
import { enforceAccess } from '../../server/platform/graphql/enforce-access.ts';
import { mutation } from '../support/caller.ts';
import { startSite } from '../support/site.ts';

const site = await startSite();
const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
const rootFields = ['query', 'mutation', 'subscription'].flatMap((kind) =>
  Object.values(schema.getRootType(kind)?.getFields() ?? {}).map((field) => ({ kind, field })),
);

const SCALARS = {
  ID: '00000000-0000-4000-8000-000000000000',
  String: 'x',
  Int: 1,
  Cents: 100,
  Float: 1,
  Boolean: false,
  Day: '2027-01-01',
  DateTime: '2027-01-01T00:00:00Z',
  JSONObject: {},
  Upload: new File(['x'], 'x.txt'),
};

const requiredOf = (inputs) =>
  inputs.filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined);
const valuesFor = (inputs) =>
  Object.fromEntries(requiredOf(inputs).map(({ name, type }) => [name, valueOf(getNullableType(type))]));

function valueOf(type) {
  if (isListType(type)) return [];
  if (isEnumType(type)) return type.getValues()[0].name;
  return isInputObjectType(type) ? valuesFor(Object.values(type.getFields())) : SCALARS[type.name];
}

function smallestCall({ kind, field }) {
  const args = requiredOf(field.args);
  const list = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
  const call = `${field.name}${list(({ name }) => `${name}: $${name}`)}`;
  return [`${kind} ${list(({ name, type }) => `$${name}: ${type}`)} { ${call} ${selection} }`, valuesFor(args)];
}

const scopesFor = (field) => getDirective(schema, field, 'scope')?.[0].requires;

function expectedRefusal(field, { isGuest, hasAccount, scopes }) {
  if (getDirective(schema, field, 'public')) return undefined;
  if (isGuest) return 'UNAUTHENTICATED';
  const required = scopesFor(field);
  const isAllowed = required
    ? required.every((scope) => scopes.includes(scope) || scopes.includes('admin:*'))
    : hasAccount;
  return isAllowed ? undefined : 'FORBIDDEN';
}

const owner = await site.as('admin');

async function integrator(scopes) {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  return site.guest().with({ token: (await owner.mutate(create, { input: { name: 'Contract', scopes } })).token });
}

async function withMemberToken() {
  const admin = await site.as('admin');
  return admin.with({ token: admin.memberToken });
}

const CALLERS = [
  { who: 'a guest', isGuest: true, enter: () => site.guest() },
  { who: 'a forged token', isGuest: true, enter: () => site.guest().with({ token: 'ff_forged' }) },
  { who: 'a member', hasAccount: true, scopes: [], enter: () => site.as('member') },
  { who: "an admin's member token", hasAccount: true, scopes: [], enter: withMemberToken },
  { who: 'an integrator', scopes: ['admin:content'], enter: () => integrator(['admin:content']) },
  ...ROLES.map((role) => ({
    who: `the ${role} role`,
    hasAccount: true,
    scopes: scopesOf([role]),
    enter: () => site.as(role),
  })),
];

test.each(CALLERS)('every root field answers $who as its directive says', async (rights) => {
  let caller = await rights.enter();
  const [actual, expected] = [{}, {}];
  for (const root of rootFields) {
    let code = await caller.refusal(...smallestCall(root));
    if (code === 'UNAUTHENTICATED' && !rights.isGuest) {
      // An earlier field signed this caller out.
      caller = await rights.enter();
      code = await caller.refusal(...smallestCall(root));
    }
    const isBroken = /^(INTERNAL|GRAPHQL|BAD)_/.test(code ?? '');
    const isGuestUpload = rights.isGuest && root.field.args.some(({ type }) => String(type) === 'Upload!');
    actual[root.field.name] = isBroken || ['UNAUTHENTICATED', 'FORBIDDEN'].includes(code) ? code : undefined;
    expected[root.field.name] = isGuestUpload ? 'UNAUTHENTICATED' : expectedRefusal(root.field, rights);
  }
  expect(actual).toEqual(expected);
});

test('directives name real scopes, and no public field hands out an admin type', () => {
  const fields = Object.values(schema.getTypeMap()).flatMap((type) => Object.values(type.getFields?.() ?? {}));
  expect(fields.flatMap((field) => scopesFor(field) ?? []).filter((scope) => !SCOPES.includes(scope))).toEqual([]);
  const open = rootFields.filter(({ kind, field }) => kind !== 'mutation' && !scopesFor(field));
  expect(open.map(({ field }) => getNamedType(field.type).name).filter((name) => name.startsWith('Admin'))).toEqual([]);
});

test('a root field without a directive stops the server from starting', () => {
  expect(() => enforceAccess(buildSchema('type Query { forgotten: Int }'))).toThrow(
    'Query.forgotten needs exactly one',
  );
});
