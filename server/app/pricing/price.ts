import {
  valueFromASTUntyped,
  type FieldNode,
  type GraphQLError,
  type DocumentNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { MOST_COST } from '#platform/access/reading-budget.ts';
import { LARGEST_PAGE } from '#platform/database/paging.ts';
import { FileUpload } from '#platform/files/upload.ts';
import { checkDocument } from './check-document.ts';
import { costOf, type FieldCost, type SchemaField } from './field-costs.ts';
import { introspectionPrice } from './introspection-price.ts';
import type { Outline } from './outline.ts';
import { PastLimit } from './refusals.ts';

type Variables = Record<string, unknown>;

export interface Price {
  total: number;
  /** The part that no resolver of ours will meter: introspection, and reading the variables. */
  unmetered: number;
}

/** No input has nearly so many fields, and each unknown one would get an error that quotes them all. */
const MOST_KEYS = 1000;

/** No input is nearly so deep, and whatever walks one by recursion would run out of stack. */
const MOST_LEVELS = 50;

/** Stops counting once they cost more than any request may. */
function countValues(variables: Variables): number {
  let count = 0;
  function fits(value: unknown, level: number): boolean {
    if (typeof value !== 'object' || value === null || value instanceof FileUpload) return true;
    const isList = Array.isArray(value);
    const inner: unknown[] = isList ? value : Object.values(value);
    if ((count += inner.length) > MOST_COST || level > MOST_LEVELS) return false;
    return (isList || inner.length <= MOST_KEYS) && inner.every((each) => fits(each, level + 1));
  }
  return fits(variables, 0) ? count : MOST_COST + 1;
}

function withDefaults({ variableDefinitions = [] }: OperationDefinitionNode, given: Variables): Variables {
  const variables: Variables = {};
  for (const { variable, defaultValue } of variableDefinitions) {
    const name = variable.name.value;
    variables[name] = Object.hasOwn(given, name) ? given[name] : defaultValue && valueFromASTUntyped(defaultValue);
  }
  return variables;
}

function rowsAsked({ sizeArgument, isList }: FieldCost, node: FieldNode, variables: Variables): number | undefined {
  if (!sizeArgument) return undefined;
  const given = node.arguments?.find(({ name }) => name.value === sizeArgument.name);
  const rows = (given && valueFromASTUntyped(given.value, variables)) ?? sizeArgument.defaultValue;
  if (typeof rows !== 'number') return undefined;
  // A page that is too large has a refusal of its own.
  return Math.max(0, isList ? rows : Math.min(rows, LARGEST_PAGE));
}

function priceOf(schema: GraphQLSchema, operation: OperationDefinitionNode, outline: Outline, given: Variables): Price {
  const variables = withDefaults(operation, given);
  let unmetered = countValues(given);

  /** Of one object's fields. `pageRows` is what a connection's argument said of the list inside it. */
  function sum(type: GraphQLNamedType | null | undefined, fields: Outline, pageRows?: number): number {
    let price = 0;
    for (const { node, on, inner } of fields.values()) {
      const name = node.name.value;
      const parent = on ? schema.getType(on) : type;
      const field = parent && 'getFields' in parent && (parent.getFields()[name] as SchemaField | undefined);
      if (field) {
        const cost = costOf(schema, parent, field);
        const asked = rowsAsked(cost, node, variables);
        if (cost.isList) price += cost.cost + (asked ?? pageRows ?? cost.rows) * (1 + sum(cost.type, inner));
        else price += cost.cost + sum(cost.type, inner, asked);
      } else if (name === '__typename') price += 1;
      else unmetered += introspectionPrice(schema, name, inner);
    }
    return price;
  }

  const metered = sum(schema.getRootType(operation.operation), outline);
  return { total: Math.ceil(metered + unmetered), unmetered };
}

interface Request {
  document: DocumentNode;
  /** Without one nothing will run, so it costs nothing. */
  operation: OperationDefinitionNode | undefined;
  variables?: Variables | null;
}

/** What a request may cost, or why it must not run. Every operation passes through here first. */
export function priceRequest(
  schema: GraphQLSchema,
  { document, operation, variables }: Request,
  limit = MOST_COST,
): Price | { errors: readonly GraphQLError[] } {
  const { errors, outlines } = checkDocument(schema, document);
  if (errors.length > 0) return { errors };
  const outline = operation && outlines?.get(operation);
  const price = outline ? priceOf(schema, operation, outline, variables ?? {}) : { total: 0, unmetered: 0 };
  return price.total <= limit ? price : { errors: [new PastLimit('cost', { limit, cost: price.total })] };
}
