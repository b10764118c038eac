import { defaultFieldResolver, getNamedType, isObjectType, type GraphQLSchema } from 'graphql';
import type { SchemaField } from '../pricing/field-costs.ts';

type Resolve = NonNullable<SchemaField['resolve']>;

/** For each object, the values of its fields by name and arguments. */
export type FieldValues = Map<unknown, Map<string, unknown>>;

/** Executions that share a `FieldValues` resolve each field once between them, under any alias. */
export const sharedValues = new WeakMap<object, FieldValues>();

/** Ids are case-insensitive. */
const ID = /"[\dA-F-]{36}"/gi;

function shared(next: Resolve, name: string, hasArguments: boolean): Resolve {
  return (source, args, ctx, info) => {
    const values = sharedValues.get(ctx as object);
    if (!values) return next(source, args, ctx, info);
    const own = values.getOrInsertComputed(source, () => new Map());
    const key = hasArguments ? name + JSON.stringify(args).replace(ID, (id) => id.toLowerCase()) : name;
    if (own.has(key)) return own.get(key);
    const value = next(source, args, ctx, info);
    own.set(key, value);
    // Stores the settled value, so later executions need no promise. A failure stays a promise, which each reports.
    if (value instanceof Promise) value.then((settled) => own.set(key, settled)).catch(() => undefined);
    return value;
  };
}

/** Applies to every field that a subscription can reach. */
export function shareFields(schema: GraphQLSchema): GraphQLSchema {
  const reached = new Set<unknown>([schema.getSubscriptionType()]);
  for (const type of reached) {
    if (!isObjectType(type)) continue;
    for (const field of Object.values<SchemaField>(type.getFields())) {
      field.resolve = shared(
        field.resolve ?? defaultFieldResolver,
        `${type.name}.${field.name}`,
        field.args.length > 0,
      );
      reached.add(getNamedType(field.type));
    }
  }
  return schema;
}
