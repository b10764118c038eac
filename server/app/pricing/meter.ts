import {
  defaultFieldResolver,
  GraphQLError,
  isIntrospectionType,
  isObjectType,
  responsePathAsArray,
  type GraphQLResolveInfo,
  type GraphQLSchema,
} from 'graphql';
import { COST_A_MINUTE, MOST_SPENT } from '#platform/access/reading-budget.ts';
import { commonErrors } from '#platform/errors.ts';
import { COSTS } from '#platform/graphql/cost.ts';
import { costOf, type FieldCost, type SchemaField } from './field-costs.ts';

type Resolve = NonNullable<SchemaField['resolve']>;

const CHARACTERS_A_POINT = { text: 100, file: 500 };
/** A refused field builds an error, stack trace and all. */
const ERROR_COST = 50;

/** Counts what a request really costs, for a price cannot know how long each list and text will be. */
export class Meter {
  private stop: Promise<never> | undefined;

  constructor(
    private readonly allowed: number,
    public spent = 0,
  ) {}

  get refusal(): Error {
    return this.allowed < MOST_SPENT
      ? commonErrors.READING_PAUSED(undefined, { limit: COST_A_MINUTE })
      : commonErrors.ANSWER_TOO_LARGE(undefined, { limit: MOST_SPENT });
  }

  /**
   * Past the allowance, gives what every remaining field answers with. It is one error, already located, so that the
   * rest cost next to nothing; and a promise, since graphql abandons a list's other rows when one of them throws.
   */
  charge(points: number, { fieldNodes: nodes, path }: GraphQLResolveInfo): Promise<never> | undefined {
    if (!this.stop && (this.spent += points) > this.allowed) {
      const located = { nodes, path: responsePathAsArray(path), originalError: this.refusal };
      this.stop = Promise.reject(new GraphQLError('The allowance is spent', located));
    }
    return this.stop;
  }
}

/** By each execution's own context. */
export const meters = new WeakMap<object, Meter>();

type Measure = (value: unknown) => number;

/** Text is counted as it will be sent, where one character may take six. */
const sentLength = (value: unknown): number => JSON.stringify(value ?? null).length;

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

function metered(next: Resolve, cost: number, sizeOf: Measure | undefined): Resolve {
  return (source, args, ctx, info) => {
    const meter = meters.get(ctx as object);
    if (!meter) return next(source, args, ctx, info);
    const stop = meter.charge(cost, info);
    if (stop) return stop;
    try {
      const value = next(source, args, ctx, info);
      if (!sizeOf) return value;
      if (value instanceof Promise) return value.then((given: unknown) => meter.charge(sizeOf(given), info) ?? given);
      return meter.charge(sizeOf(value), info) ?? value;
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
      const cost = costOf(schema, type, field);
      field.resolve = metered(field.resolve ?? defaultFieldResolver, cost.cost, measureOf(cost));
    }
  }
  return schema;
}
