import { setImmediate } from 'node:timers/promises';
import {
  defaultFieldResolver,
  GraphQLError,
  isIntrospectionType,
  isObjectType,
  responsePathAsArray,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { MOST_SPENT } from '#platform/access/reading-budget.ts';
import { commonErrors } from '#platform/errors.ts';
import { COSTS } from '#platform/graphql/cost.ts';
import { LongText } from '#platform/graphql/long-text.ts';
import { costOf, type FieldCost, type SchemaField } from './field-costs.ts';

type Resolve = NonNullable<SchemaField['resolve']>;

const CHARACTERS_A_POINT = { text: 100, file: 500 };
/** A refused field builds an error, stack trace and all. */
const ERROR_COST = 50;

/** Counts what a request really costs, for a price cannot know how long each list and text will be. */
export class Meter {
  private stop: Promise<never> | undefined;

  constructor(public spent = 0) {}

  get isStopped(): boolean {
    return this.stop !== undefined;
  }

  /**
   * Past the limit, returns the error for every remaining field. One located error is reused to keep them cheap. It is
   * a promise because graphql abandons a list's other rows when one throws.
   */
  charge(points: number, { fieldNodes: nodes, path }: GraphQLResolveInfo): Promise<never> | undefined {
    if (!this.stop && (this.spent += points) > MOST_SPENT) {
      const originalError = commonErrors.ANSWER_TOO_LARGE(undefined, { limit: MOST_SPENT });
      const located = { nodes, path: responsePathAsArray(path), originalError };
      this.stop = Promise.reject(new GraphQLError('The answer is too large', located));
    }
    return this.stop;
  }
}

/** By each execution's own context. */
export const meters = new WeakMap<object, Meter>();

type Measure = (value: unknown) => number;

/** JSON writes each of these as six characters. */
const SPELLED_OUT = /[^\t\n\r -\uffff]/;

/** Serialises only the rare text that JSON escaping would enlarge. */
const sentLength = (value: unknown): number =>
  typeof value === 'string' && !SPELLED_OUT.test(value) ? value.length : JSON.stringify(value ?? null).length;

const ofFile: Measure = (value) => Math.floor(sentLength(value) / CHARACTERS_A_POINT.file);

const ofText: Measure = (value) =>
  typeof value === 'string' && value.length >= CHARACTERS_A_POINT.text
    ? Math.floor(sentLength(value) / CHARACTERS_A_POINT.text)
    : 0;

const ofList: Measure = (value) =>
  Array.isArray(value) ? value.reduce((sum: number, row) => sum + 1 + ofText(row), 0) : 0;

/** What a field's value adds to its cost, if its size can vary. */
function measureOf({ isList, cost, type }: FieldCost): Measure | undefined {
  if (isList) return ofList;
  if (!['String', 'JSONObject'].includes(type.name)) return undefined;
  return cost < COSTS.file ? ofText : ofFile;
}

function metered(next: Resolve, fieldCost: FieldCost): Resolve {
  const { cost } = fieldCost;
  const sizeOf = measureOf(fieldCost);

  function measured(meter: Meter, value: unknown, info: GraphQLResolveInfo): unknown {
    if (!(value instanceof LongText)) return meter.charge(sizeOf?.(value) ?? 0, info) ?? value;
    const foreseen = Math.floor(value.bytes / CHARACTERS_A_POINT[cost < COSTS.file ? 'text' : 'file']);
    return (
      meter.charge(foreseen, info) ??
      // The other rows of the list are counted meanwhile.
      setImmediate()
        .then(() => meter.charge(0, info) ?? value.read())
        .then((text) => meter.charge((sizeOf?.(text) ?? 0) - foreseen, info) ?? text)
    );
  }

  return (source, args, ctx, info) => {
    const meter = meters.get(ctx as object);
    if (!meter) return next(source, args, ctx, info);
    const stop = meter.charge(cost, info);
    if (stop) return stop;
    try {
      const value = next(source, args, ctx, info);
      if (!sizeOf) return value;
      return value instanceof Promise
        ? value.then((given) => measured(meter, given, info))
        : measured(meter, value, info);
    } catch (error) {
      meter.spent += ERROR_COST;
      throw error;
    }
  };
}

export function meterFields(schema: GraphQLSchema): GraphQLSchema {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || isIntrospectionType(type)) continue;
    for (const field of Object.values<SchemaField>(type.getFields())) {
      field.resolve = metered(field.resolve ?? defaultFieldResolver, costOf(schema, type, field));
    }
  }
  return schema;
}
