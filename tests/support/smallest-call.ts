import {
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';

export const SCALARS = {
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

/** The document and variables that call a root field with its required arguments alone. */
export function smallestCall({ kind, field }) {
  const args = requiredOf(field.args);
  const list = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const selection = isLeafType(getNamedType(field.type)) ? '' : '{ __typename }';
  const call = `${field.name}${list(({ name }) => `${name}: $${name}`)}`;
  return [`${kind} ${list(({ name, type }) => `$${name}: ${type}`)} { ${call} ${selection} }`, valuesFor(args)];
}
