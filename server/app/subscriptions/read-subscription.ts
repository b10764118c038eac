import {
  getOperationAST,
  GraphQLError,
  Kind,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { MAX_TOKENS, queryLimits } from '../query-limits.ts';
import { siteSchema } from '../schema.ts';

export interface ReadSubscription {
  document: DocumentNode;
  isSameForEveryone: boolean;
}

export interface Refused {
  errors: readonly GraphQLError[];
}

const rules = [...specifiedRules, ...queryLimits().validationRules];

/** Hundreds of viewers arrive together with the same text. */
const alreadyRead = new LRUCache<string, ReadSubscription>({ max: 100 });

export function refused(code: string, problems: readonly { message: string }[]): Refused {
  return { errors: problems.map(({ message }) => new GraphQLError(message, { extensions: { code } })) };
}

function read(query: string, operationName?: string | null): ReadSubscription | Refused {
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: MAX_TOKENS });
  } catch (error) {
    return refused('GRAPHQL_PARSE_FAILED', [error as Error]);
  }
  const operation = getOperationAST(document, operationName);
  const fields = siteSchema().getSubscriptionType()?.getFields();
  if (!fields || operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
    return refused('BAD_REQUEST', [{ message: 'Send one subscription here, and anything else to /graphql.' }]);
  }
  const problems = validate(siteSchema(), document, rules);
  if (problems.length > 0) return refused('GRAPHQL_VALIDATION_FAILED', problems);
  const isSameForEveryone = operation.selectionSet.selections.every(
    (root) => root.kind === Kind.FIELD && fields[root.name.value]?.extensions.isCacheable === true,
  );
  return { document, isSameForEveryone };
}

/** Parses and validates, within the limits that Apollo applies. */
export function readSubscription(query: string, operationName?: string | null): ReadSubscription | Refused {
  const key = JSON.stringify([query, operationName]);
  const result = alreadyRead.get(key) ?? read(query, operationName);
  if ('document' in result) alreadyRead.set(key, result);
  return result;
}
