import { getDirective } from '@graphql-tools/utils';
import { buildSchema, getNamedType, isObjectType } from 'graphql';
import { describe, expect, test } from 'vitest';
import { ROLES, SCOPES } from '#platform/access/actor.ts';
import { enforceAccess } from '#platform/graphql/enforce-access.ts';
import { identify } from '#server/app/request-context.ts';
import { printedSchema } from '#server/app/schema.ts';
import { mutation } from '../support/caller.ts';
import { startSite } from '../support/site.ts';
import { smallestCall } from '../support/smallest-call.ts';
import { AREAS, EVERYONE, REVIEWED, SEEN_OF_OTHERS } from './who-may-reach.ts';

const site = await startSite();
/** The site's own schema and guards, with nothing behind them. */
const schema = enforceAccess(buildSchema(printedSchema()));
const REFUSALS = ['UNAUTHENTICATED', 'FORBIDDEN'];

const words = (text = '') => text.split(/\s+/).filter(Boolean);
const fieldsOf = (type) => Object.values(type.getFields());
const hasDirective = (field) => ['public', 'signedIn', 'scope'].some((name) => getDirective(schema, field, name));

const KINDS = ['query', 'mutation', 'subscription'];
const rootTypes = KINDS.map((kind) => schema.getRootType(kind));
const rootFields = KINDS.flatMap((kind) =>
  fieldsOf(schema.getRootType(kind)).map((field) => ({ kind, field, name: field.name })),
);
const stated = AREAS.flatMap(({ fields }) => words(fields));
const nestedFields = Object.values(schema.getTypeMap())
  .filter((type) => isObjectType(type) && !rootTypes.includes(type))
  .flatMap((type) => fieldsOf(type).map((field) => ({ field, name: `${type.name}.${field.name}` })))
  .filter(({ field, name }) => hasDirective(field) || stated.includes(name));

const owner = await site.as('admin');

async function apiToken(scopes) {
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  return site.guest().with({ token: (await owner.mutate(create, { input: { name: 'Contract', scopes } })).token });
}

async function withMemberToken() {
  const admin = await site.as('admin');
  return admin.with({ token: admin.memberToken });
}

const WAYS_IN = {
  guest: () => site.guest(),
  'forged token': () => site.guest().with({ token: 'ff_forged' }),
  "admin's member token": withMemberToken,
};

/** Roles share most scopes, so only a token with one of them tells those apart. */
const TOKEN_SCOPES = [...SCOPES.map((scope) => [scope]), ...AREAS.flatMap(({ token }) => (token?.[1] ? [token] : []))];

const CALLERS = [
  ...EVERYONE.map((who) => ({
    who,
    enter: WAYS_IN[who] ?? (() => site.as(who)),
    areas: AREAS.filter(({ callers }) => callers.includes(who)),
    refusal: ['guest', 'forged token'].includes(who) ? 'UNAUTHENTICATED' : 'FORBIDDEN',
  })),
  ...TOKEN_SCOPES.map((scopes) => ({
    who: `API token with ${scopes.join(' and ')}`,
    enter: () => apiToken(scopes),
    areas: AREAS.filter(({ token }) => token?.every((scope) => scopes.includes(scope) || scopes.includes('admin:*'))),
    refusal: 'FORBIDDEN',
  })),
];

async function rootAnswers({ enter, refusal }) {
  let caller = await enter();
  const answers = {};
  for (const root of rootFields) {
    let code = await caller.refusal(...smallestCall(root));
    if (code === 'UNAUTHENTICATED' && refusal !== code) {
      // An earlier field signed this caller out.
      caller = await enter();
      code = await caller.refusal(...smallestCall(root));
    }
    answers[root.name] = REFUSALS.includes(code) || /^(INTERNAL|GRAPHQL|BAD|RATE)_/.test(code ?? '') ? code : 'open';
  }
  return answers;
}

/** Most callers are refused on the way to a nested field, so its guard is asked directly. */
async function nestedAnswers({ enter }) {
  const { token } = await enter();
  const actor = await identify(site.ctx(), { headers: { authorization: token && `Bearer ${token}` } });
  const answers = {};
  for (const { field, name } of nestedFields) {
    answers[name] = 'open';
    try {
      field.resolve?.({}, {}, { ...site.ctx(), actor }, { fieldName: field.name });
    } catch (error) {
      answers[name] = error.extensions.code;
    }
  }
  return answers;
}

/** The object types at the end of every path of open fields. Payloads and connections only wrap others. */
function typesBehind(answers) {
  const reached = new Set(rootTypes);
  for (const type of reached) {
    for (const field of fieldsOf(type)) {
      const answer = answers[rootTypes.includes(type) ? field.name : `${type.name}.${field.name}`] ?? 'open';
      if (answer === 'open' && isObjectType(getNamedType(field.type))) reached.add(getNamedType(field.type));
    }
  }
  return [...reached]
    .map(({ name }) => name)
    .filter((name) => !/^(Query|Mutation|Subscription)$|(Payload|Connection)$/.test(name));
}

test('every role, root field and guarded nested field is stated, and only once', () => {
  expect([...EVERYONE, 'reviewer']).toEqual(expect.arrayContaining(ROLES));
  expect(stated.toSorted()).toEqual([...rootFields, ...nestedFields].map(({ name }) => name).sort());
});

test.each(CALLERS)('$who reaches the fields and types that are stated, and no others', async (caller) => {
  const allowed = caller.areas.flatMap(({ fields }) => words(fields));
  const answers = { ...(await nestedAnswers(caller)), ...(await rootAnswers(caller)) };
  expect(answers).toEqual(
    Object.fromEntries(stated.map((name) => [name, allowed.includes(name) ? 'open' : caller.refusal])),
  );
  expect(typesBehind(answers).sort()).toEqual([...new Set(caller.areas.flatMap(({ types }) => words(types)))].sort());
});

test('a reviewer reaches the queries of his areas, and no mutation but those of his own sign-in', async () => {
  const answers = await rootAnswers({ enter: () => site.as('reviewer'), refusal: 'FORBIDDEN' });
  const open = (kinds) =>
    rootFields.filter(({ kind, name }) => kinds.includes(kind) && answers[name] === 'open').map(({ name }) => name);
  const his = AREAS.filter(
    ({ callers, token }) => callers.includes('translator') || token.every((scope) => REVIEWED.includes(scope)),
  );
  const reads = rootFields.filter(
    ({ kind, name }) => kind !== 'mutation' && his.some(({ fields }) => words(fields).includes(name)),
  );
  // The welcome code would let him admit people.
  expect(open(['query', 'subscription'])).toEqual(
    reads.map(({ name }) => name).filter((name) => name !== 'welcomeCode'),
  );
  const signingIn =
    /^(adminSession|adminLogin|adminLink|adminTwoFactor|session|twoFactor|secondFactor|recoveryCodes|pass(key|word)|codeS|linkSignIn|addressChange)|SignOut$/;
  expect(open(['mutation']).filter((name) => !signingIn.test(name))).toEqual([]);
  expect(open(['mutation'])).toEqual(
    expect.arrayContaining(['adminSessionExtend', 'passwordChange', 'twoFactorBegin']),
  );
});

describe('what is seen of another person', () => {
  test.each(Object.entries(SEEN_OF_OTHERS))('%s has no unguarded field but those stated', (name, fields) => {
    const open = fieldsOf(schema.getType(name)).filter((field) => !hasDirective(field));
    expect(open.map((field) => field.name).sort()).toEqual(words(fields).sort());
  });
});

test('a root field without a directive stops the server from starting', () => {
  expect(() => enforceAccess(buildSchema('type Query { forgotten: Int }'))).toThrow(
    'Query.forgotten needs exactly one',
  );
});
