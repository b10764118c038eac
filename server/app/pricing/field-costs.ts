import {
  getNamedType,
  getNullableType,
  isCompositeType,
  isListType,
  isObjectType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
} from 'graphql';
import { COSTS } from '#platform/graphql/cost.ts';

export type SchemaField = GraphQLField<unknown, unknown>;

/** For a list that states no size. */
const CAUTIOUS_ROWS = 50;

const SIZE_ARGUMENTS = ['first', 'limit'];

export interface FieldCost {
  /** In points, each time it is resolved. Each row of a list adds one. */
  cost: number;
  isList: boolean;
  /** How many rows it has, unless an argument says. */
  rows: number;
  sizeArgument: { name: string; defaultValue: unknown } | undefined;
  type: GraphQLNamedType;
}

const isConnection = (type: GraphQLNamedType): boolean => isObjectType(type) && 'pageInfo' in type.getFields();

function describe(schema: GraphQLSchema, parent: GraphQLNamedType, field: SchemaField): FieldCost {
  const type = getNamedType(field.type);
  const stated = (field.extensions.cost ?? type.extensions.cost) as number | undefined;
  const isRoot = [schema.getQueryType(), schema.getMutationType()].some((root) => root === parent);
  const isStatement =
    isRoot ||
    isConnection(type) ||
    (isConnection(parent) && field.name === 'totalCount') ||
    (parent.name === 'Viewer' && isCompositeType(type));
  const isList = isListType(getNullableType(field.type));
  return {
    cost: stated ?? (isStatement ? COSTS.statement : isCompositeType(type) ? 2 : 1),
    isList,
    rows: (field.extensions.rows as number | undefined) ?? (isCompositeType(type) ? CAUTIOUS_ROWS : 0),
    sizeArgument: field.args.find(({ name }) => SIZE_ARGUMENTS.includes(name)),
    type,
  };
}

const described = new WeakMap<SchemaField, FieldCost>();

/** Shared by the estimate (price) and the actual count (meter). */
export function costOf(schema: GraphQLSchema, parent: GraphQLNamedType, field: SchemaField): FieldCost {
  let cost = described.get(field);
  if (!cost) described.set(field, (cost = describe(schema, parent, field)));
  return cost;
}
