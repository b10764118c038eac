import { isEnumType, isInputObjectType, isObjectType, type GraphQLNamedType, type GraphQLSchema } from 'graphql';
import type { Outline } from './outline.ts';

/** Introspection values are already in memory, so they cost less than ordinary ones. */
const VALUE_COST = 1 / 3;

/** About half of all types wrap another. */
const WRAPPING = 0.5;

/** By the name of a list, how many rows it has. */
type Sizes = Record<string, number | undefined>;

const listsOf = (schema: GraphQLSchema, type: GraphQLNamedType): Record<string, number> => ({
  fields: isObjectType(type) ? Object.keys(type.getFields()).length : 0,
  inputFields: isInputObjectType(type) ? Object.keys(type.getFields()).length : 0,
  enumValues: isEnumType(type) ? type.getValues().length : 0,
  interfaces: isObjectType(type) ? type.getInterfaces().length : 0,
  possibleTypes: 'resolveType' in type ? schema.getPossibleTypes(type).length : 0,
});

const mean = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0) / counts.length;
const largest = (counts: number[]): number => Math.max(...counts);

/** Sizes by parent field: a list of all types uses the mean, and a single type the maximum. */
function measure(schema: GraphQLSchema): Record<string, Sizes | undefined> {
  const types = Object.values(schema.getTypeMap());
  const roots: unknown[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  function sizesOf(some: GraphQLNamedType[], summary: (counts: number[]) => number): Sizes {
    const lists = some.map((type) => listsOf(schema, type));
    const sizes = Object.keys(lists[0] ?? {}).map((name) => [name, summary(lists.map((each) => each[name] ?? 0))]);
    return { ...(Object.fromEntries(sizes) as Sizes), ofType: WRAPPING };
  }
  const any = sizesOf(types, largest);
  const referred = sizesOf(
    types.filter((type) => !roots.includes(type)),
    largest,
  );
  const fields = types.filter(isObjectType).flatMap((type) => Object.values(type.getFields()));
  return {
    __schema: { types: types.length, directives: schema.getDirectives().length },
    types: sizesOf(types, mean),
    fields: { args: mean(fields.map(({ args }) => args.length)) },
    directives: { args: largest(schema.getDirectives().map(({ args }) => args.length)) },
    ...{ __type: any, queryType: any, mutationType: any, subscriptionType: any },
    ...{ type: referred, ofType: referred, interfaces: referred, possibleTypes: referred },
  };
}

const measured = new WeakMap<GraphQLSchema, ReturnType<typeof measure>>();

/** The price of `__schema`, `__type` or a field below them, from the sizes of this very schema. */
export function introspectionPrice(schema: GraphQLSchema, name: string, outline: Outline): number {
  const sizes = measured.get(schema) ?? measure(schema);
  measured.set(schema, sizes);
  let price = VALUE_COST;
  for (const { node, inner } of outline.values()) {
    const rows = sizes[name]?.[node.name.value] ?? 1;
    price += Math.max(VALUE_COST, rows * introspectionPrice(schema, node.name.value, inner));
  }
  return price;
}
