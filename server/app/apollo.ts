import { ApolloServer, HeaderMap, type ApolloServerPlugin, type GraphQLResponse } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode } from 'graphql';
import type { Context, Services } from '#platform/context.ts';
import { documentCache } from './document-cache.ts';
import { idempotentMutations } from './idempotency.ts';
import { presentError } from './present-error.ts';
import { Meter, meters } from './pricing/meter.ts';
import { priceRequest } from './pricing/price.ts';
import { INVALID, QUERY_LIMITS } from './pricing/refusals.ts';
import { readingPaused } from './pricing/route-budget.ts';
import { siteSchema } from './schema.ts';

function refuse(ctx: Context, errors: readonly GraphQLError[], status = 400): GraphQLResponse {
  ctx.requestInfo.isCacheable = false;
  const singleResult = { errors: errors.map((error) => presentError(error, error.toJSON(), ctx)) };
  return { http: { status, headers: new HeaderMap() }, body: { kind: 'single', singleResult } };
}

/** By execution context, the callback to run when it ends, successfully or not. */
const endings = new WeakMap<Context, (response?: GraphQLResponse) => void>();

/** Validates and prices each operation, queues it, and charges the caller its actual cost. */
const priceRequests: ApolloServerPlugin<Context> = {
  unexpectedErrorProcessingRequest: ({ requestContext }) =>
    Promise.resolve(endings.get(requestContext.contextValue)?.()),
  requestDidStart() {
    return Promise.resolve({
      async responseForOperation({ schema, document, operation, request: { variables, http }, contextValue: ctx }) {
        // Apollo would run one as if it were a query.
        if (operation?.operation === OperationTypeNode.SUBSCRIPTION) {
          const extensions = { code: INVALID };
          return refuse(ctx, [new GraphQLError('Send subscriptions to /graphql/stream.', { extensions })]);
        }
        const price = priceRequest(schema, { document, operation, variables });
        if ('errors' in price) return refuse(ctx, price.errors);
        const isQuery = operation?.operation === OperationTypeNode.QUERY;
        // Mutations take no slot: they may wait long on an upload or a vendor, and have their own limits. A page
        // already has one.
        const settle = await ctx.readingBudget.acquire(ctx, price.total, { needsSlot: isQuery && http !== undefined });
        if (!settle) return refuse(ctx, [new GraphQLError('', { originalError: readingPaused() })], 200);
        const meter = new Meter(price.unmetered);
        meters.set(ctx, meter);
        endings.set(ctx, (response) => {
          endings.delete(ctx);
          settle(meter.spent);
          // Drops the partial data of a stopped query, which may be megabytes.
          if (isQuery && meter.isStopped && response?.body.kind === 'single') response.body.singleResult.data = null;
        });
        return null;
      },
      willSendResponse: ({ response, contextValue }) => Promise.resolve(endings.get(contextValue)?.(response)),
    });
  },
};

const presentErrors: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ errors = [], response: { body }, contextValue: ctx }) {
        if (errors.length > 0 && body.kind === 'single') {
          ctx.requestInfo.isCacheable = false;
          const { singleResult } = body;
          // Every field that the meter stops has the same error.
          const distinct = new Map(singleResult.errors?.map((each, index) => [errors[index], each]));
          singleResult.errors = [...distinct].map(([error, each]) => (error ? presentError(error, each, ctx) : each));
        }
        return Promise.resolve();
      },
    }),
};

export async function startApollo({ log }: Services): Promise<ApolloServer<Context>> {
  const documents = documentCache();
  const apollo = new ApolloServer<Context>({
    schema: siteSchema(),
    parseOptions: { maxTokens: QUERY_LIMITS.tokens },
    // priceRequests validates instead. Apollo's fixed rules take seconds over a query made for them.
    dangerouslyDisableValidation: true,
    documentStore: {
      get: (key) => Promise.resolve(documents.get(key)),
      set: (key, document) => Promise.resolve(void documents.set(key, document)),
      delete: (key) => Promise.resolve(documents.delete(key)),
    },
    // Each of these errors quotes the whole value at fault.
    executionOptions: { maxCoercionErrors: 5 },
    // Apollo would add a line break, and so copy the whole answer once more.
    stringifyResult: (result) => JSON.stringify(result),
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    plugins: [
      priceRequests,
      presentErrors,
      idempotentMutations,
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
