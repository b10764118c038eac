import { MapperKind, mapSchema } from '@graphql-tools/utils';
import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import { commonErrors } from '#platform/errors.ts';
import type { Field, Resolve } from './enforce-access.ts';

/** Outer bounds, so that no input is without one. Most fields state a lower limit of their own. */
const LONGEST_INPUT = 50_000;
const MOST_INPUT_ENTRIES = 1000;

function checkInput(value: unknown, path: string[]): void {
  const field = (): string => (path[0] === 'input' ? path.slice(1) : path).join('.');
  if (typeof value === 'string' && value.length > LONGEST_INPUT) {
    throw commonErrors.TOO_LONG(field(), { limit: LONGEST_INPUT });
  }
  if (typeof value !== 'object' || value === null) return;
  if (Array.isArray(value) && value.length > MOST_INPUT_ENTRIES) {
    throw commonErrors.TOO_MANY(field(), { limit: MOST_INPUT_ENTRIES });
  }
  for (const [name, inner] of Object.entries(value)) checkInput(inner, [...path, name]);
}

function withBoundedInput(next: Resolve): Resolve {
  return (source, args, ctx, info) => {
    checkInput(args, []);
    return next(source, args, ctx, info);
  };
}

export function enforceBounds(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (field: Field) => {
      if (Object.keys(field.args ?? {}).length === 0) return field;
      const { resolve = defaultFieldResolver, subscribe } = field;
      return { ...field, resolve: withBoundedInput(resolve), subscribe: subscribe && withBoundedInput(subscribe) };
    },
  });
}
