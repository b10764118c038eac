import { getOperationAST, GraphQLError, Kind, OperationTypeNode, parse, type DocumentNode } from 'graphql';
import { ORDINARY_COST } from '#platform/access/reading-budget.ts';
import { documentCache } from '../document-cache.ts';
import { priceRequest } from '../pricing/price.ts';
import { QUERY_LIMITS } from '../pricing/refusals.ts';
import { siteSchema } from '../schema.ts';

export interface Wanted {
  query: string;
  operationName?: string | null;
  variables?: Record<string, unknown> | null;
}

export interface Refused {
  errors: readonly GraphQLError[];
}

const documents = documentCache();

/** A stream keeps only its text, because a parsed query weighs a hundred times as much. */
export function documentOf(query: string): DocumentNode {
  let document = documents.get(query);
  if (!document) documents.set(query, (document = parse(query, { maxTokens: QUERY_LIMITS.tokens })));
  return document;
}

export function refused(code: string, message: string): Refused {
  return { errors: [new GraphQLError(message, { extensions: { code } })] };
}

/** Parses, validates and prices. An event may cost only what an ordinary request does, so it never waits its turn. */
export function readSubscription({
  query,
  operationName,
  variables,
}: Wanted): { isSameForEveryone: boolean } | Refused {
  let document: DocumentNode;
  try {
    document = documentOf(query);
  } catch (error) {
    return refused('GRAPHQL_PARSE_FAILED', (error as Error).message);
  }
  const schema = siteSchema();
  const operation = getOperationAST(document, operationName);
  const fields = schema.getSubscriptionType()?.getFields();
  if (!fields || operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    return refused('BAD_REQUEST', 'Send one subscription here, and anything else to /graphql.');
  }
  const price = priceRequest(schema, { document, operation, variables }, ORDINARY_COST);
  if ('errors' in price) return price;
  const isSameForEveryone = operation.selectionSet.selections.every(
    (root) => root.kind === Kind.FIELD && fields[root.name.value]?.extensions.isCacheable === true,
  );
  return { isSameForEveryone };
}
