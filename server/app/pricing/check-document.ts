import {
  GraphQLError,
  OverlappingFieldsCanBeMergedRule,
  specifiedRules,
  validate,
  visit,
  type ASTNode,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SourceLocation,
} from 'graphql';
import { outlinesOf, type Outline } from './outline.ts';
import { INVALID } from './refusals.ts';

const RULES = specifiedRules.filter((rule) => rule !== OverlappingFieldsCanBeMergedRule);

/** Each may search the schema for a name to suggest. */
const MOST_ERRORS = 5;
const MOST_LOCATIONS = 10;

interface Checked {
  errors: readonly GraphQLError[];
  outlines?: Map<OperationDefinitionNode, Outline>;
}

/** Only the fact of validity is cached: errors and outlines can take far more memory than their document. */
const valid = new WeakSet<DocumentNode>();
const locations = new WeakMap<ASTNode, SourceLocation>();

/** Left on the nodes, they make graphql read the whole query again for each node of each error. */
function moveLocations(document: DocumentNode): void {
  visit(document, {
    enter(node) {
      if (node.loc) locations.set(node, { line: node.loc.startToken.line, column: node.loc.startToken.column });
      Object.assign(node, { loc: undefined });
    },
  });
}

export function locationsOf({ nodes }: GraphQLError): SourceLocation[] | undefined {
  return nodes?.slice(0, MOST_LOCATIONS).flatMap((node) => locations.get(node) ?? []);
}

function check(schema: GraphQLSchema, document: DocumentNode): Checked {
  if (valid.has(document)) return { outlines: outlinesOf(document), errors: [] };
  moveLocations(document);
  try {
    const outlines = outlinesOf(document);
    return { outlines, errors: validate(schema, document, RULES, { maxErrors: MOST_ERRORS }) };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
}

/** Takes a time that grows only with the document's length. A valid one is validated once. */
export function checkDocument(schema: GraphQLSchema, document: DocumentNode): Checked {
  const result = check(schema, document);
  if (result.errors.length === 0) valid.add(document);
  for (const { extensions } of result.errors) extensions.code ??= INVALID;
  return result;
}
