import {
  astFromValue,
  getNamedType,
  getNullableType,
  getOperationAST,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isRequiredArgument,
  parse,
  print,
} from 'graphql';
import { getDirective } from '@graphql-tools/utils';
import { priceRequest } from '#server/app/pricing/price.ts';
import { QUERY_LIMITS } from '#server/app/pricing/refusals.ts';
import { siteSchema } from '#server/app/schema.ts';
import { SCALARS } from './smallest-call.ts';

export const ROLES = ['guest', 'member', 'admin'];

const schema = siteSchema();
const TRIES = 30;
/** An input that also serves for updates marks these as optional. */
const NEEDED_TO_CREATE = ['name', 'title', 'body', 'text', 'email'];

/** The least of ROLES that a field's directive lets in. */
function leastRoleFor(field) {
  if (getDirective(schema, field, 'scope')) return 'admin';
  return getDirective(schema, field, 'signedIn') ? 'member' : 'guest';
}

const mayAsk = (role, field) => ROLES.indexOf(role) >= ROLES.indexOf(leastRoleFor(field));

/** Where a query may start: each root field, and each of the viewer's, for the least role that may ask. */
export function startingPoints() {
  const { viewer, ...roots } = schema.getQueryType().getFields();
  const own = Object.values(getNamedType(viewer.type).getFields());
  return [
    ...Object.values(roots).map((field) => ({ role: leastRoleFor(field), field })),
    ...own.map((field) => ({ role: 'member', field, within: 'viewer' })),
  ];
}

/** For each payload that holds objects, the mutations that give it, those likeliest to be harmless first. */
export function payloadStarts() {
  const byPayload = new Map();
  const rank = ({ name }) => ['Update', 'Enable', 'Create'].findIndex((verb) => name.endsWith(verb)) >>> 0;
  for (const field of Object.values(schema.getMutationType().getFields()).sort((a, b) => rank(a) - rank(b))) {
    const payload = getNamedType(field.type);
    const holdsObjects = Object.values(payload.getFields()).some(
      ({ name, type }) => name !== 'userErrors' && !isLeafType(getNamedType(type)),
    );
    const start = { role: leastRoleFor(field), field, kind: 'mutation' };
    if (holdsObjects) byPayload.getOrInsert(payload.name, []).push(start);
  }
  return byPayload;
}

/** A value for an argument or an input's field: the test's own if it has one, else the simplest of its type. */
function inputFor({ name, type }, given) {
  const own = given(name, getNamedType(type).name);
  if (own !== undefined) return own;
  const named = getNamedType(type);
  if (isEnumType(named)) return named.getValues()[0].value;
  if (!isInputObjectType(named)) return SCALARS[named.name];
  const inputs = Object.values(named.getFields()).filter(
    (each) => isRequiredArgument(each) || NEEDED_TO_CREATE.includes(each.name),
  );
  return Object.fromEntries(inputs.map((each) => [each.name, inputFor(each, given)]));
}

function priceOf(query) {
  const document = parse(query);
  return priceRequest(schema, { document, operation: getOperationAST(document) }).total ?? Infinity;
}

function written({ field, args, inner, copies }) {
  const given = Object.entries(args).map(([name, value]) => `${name}: ${value}`);
  const call = field.name + (given.length ? `(${given})` : '') + (inner ? ` { ${inner.map(written).join(' ')} }` : '');
  return Array.from({ length: copies }, (_, copy) => (copy ? `${field.name}${copy}: ${call}` : call)).join(' ');
}

/**
 * Grows a query at random, keeping each step that the limits allow: more rows, more fields, then aliases.
 * `valueOf(field, name, typeName)` may give a required argument, or a field of one. An upload is the variable `file`.
 */
export function costliestQuery({ role, field: start, within, kind = 'query' }, random, valueOf) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const all = [];

  function nodeFor(field) {
    const args = {};
    for (const arg of field.args.filter(isRequiredArgument)) {
      const value = inputFor(arg, (name, typeName) => valueOf(field, name, typeName));
      const literal = { Upload: '$file', JSONObject: '{}' }[getNamedType(arg.type).name];
      args[arg.name] = literal ?? print(astFromValue(value, arg.type));
    }
    const type = getNamedType(field.type);
    const inner = isLeafType(type) ? undefined : [{ field: { name: '__typename' }, args: {}, copies: 1 }];
    return { field, args, inner, copies: 1 };
  }

  const root = nodeFor(start);
  const header = Object.values(root.args).includes('$file') ? `${kind} ($file: Upload!)` : kind;
  const query = () => `${header} { ${within ? `${within} { ${written(root)} }` : written(root)} }`;

  function attempt(node, changes) {
    const before = { ...node };
    Object.assign(node, changes);
    const isLegal = query().split(/\W+/).length < QUERY_LIMITS.tokens / 2 && priceOf(query()) < Infinity;
    if (!isLegal) Object.assign(node, before);
    return isLegal;
  }

  const branches = [];
  function fill(node) {
    all.push(node);
    if (!node.inner) return;
    const size = node.field.args.find(({ name }) => name === 'first' || name === 'limit');
    const fields = Object.values(getNamedType(node.field.type).getFields()).filter((field) => mayAsk(role, field));
    const children = fields.map(nodeFor);
    const leaves = children.filter(({ inner }) => !inner);
    // Some lists take no more than 50.
    const largest = size?.name === 'limit' && node === root ? 50 : 100;
    if (size) [largest, 30].some((rows) => attempt(node, { args: { ...node.args, [size.name]: rows } }));
    if (attempt(node, { inner: [...node.inner, ...leaves] })) all.push(...leaves);
    for (const child of children.filter(({ inner }) => inner)) {
      const isList = isListType(getNullableType(child.field.type));
      // Lists multiply, so they are the likeliest to be taken.
      branches.push({
        node,
        child,
        rank: ['nodes', 'userErrors'].includes(child.field.name) ? 2 : random() + (isList ? 0.5 : 0),
      });
    }
  }

  fill(root);
  for (let tries = 0; tries < TRIES && branches.length > 0; tries += 1) {
    const { node, child } = branches.sort((a, b) => a.rank - b.rank).pop();
    if (attempt(node, { inner: [...node.inner, child] })) fill(child);
  }
  const unaliased = query();
  for (const node of [root, pick(all), pick(all)])
    [16, 8, 4, 2].some((copies) => copies > node.copies && attempt(node, { copies }));
  return { query: query(), unaliased, price: priceOf(query()) };
}
