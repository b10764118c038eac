import { MapperKind, mapSchema } from '@graphql-tools/utils';
import { defaultFieldResolver, getNullableType, isListType, type GraphQLSchema } from 'graphql';
import { commonErrors } from '../errors.ts';
import type { Field, Resolve } from './enforce-access.ts';

/** Outer bounds, so that no input is without one. Most fields state a lower limit of their own. */
const LONGEST_INPUT = 50_000;
const MOST_INPUT_ENTRIES = 1000;

/** Lists inside lists multiply, which the cost of a query's text cannot foresee. */
const MOST_ANSWER_ENTRIES = 20_000;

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

/** By each execution's own variables, since a page or a stream runs many executions with one context. */
const entriesAnswered = new WeakMap<object, number>();

/** The list that passes the limit is the one error, and those after it are left empty without being looked up. */
function withBoundedAnswer(next: Resolve): Resolve {
  return (source, args, ctx, info) => {
    const soFar = (): number => entriesAnswered.get(info.variableValues) ?? 0;
    function count(list: unknown): unknown {
      if (!Array.isArray(list)) return list;
      if (soFar() > MOST_ANSWER_ENTRIES) return [];
      entriesAnswered.set(info.variableValues, soFar() + list.length);
      if (soFar() > MOST_ANSWER_ENTRIES) throw commonErrors.ANSWER_TOO_LARGE(undefined, { limit: MOST_ANSWER_ENTRIES });
      return list;
    }
    const list = soFar() > MOST_ANSWER_ENTRIES ? [] : next(source, args, ctx, info);
    return list instanceof Promise ? list.then(count) : count(list);
  };
}

export function enforceBounds(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (field: Field) => {
      let { resolve, subscribe } = field;
      if (isListType(getNullableType(field.type))) resolve = withBoundedAnswer(resolve ?? defaultFieldResolver);
      if (Object.keys(field.args ?? {}).length > 0) {
        resolve = withBoundedInput(resolve ?? defaultFieldResolver);
        subscribe &&= withBoundedInput(subscribe);
      }
      return { ...field, resolve, subscribe };
    },
  });
}
