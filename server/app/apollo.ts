import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import { GraphQLError, OperationTypeNode, type ValidationRule } from 'graphql';
import type { Context, Services } from '../platform/context.ts';
import { presentError } from './present-error.ts';
import { MAX_TOKENS, queryLimits } from './query-limits.ts';
import { siteSchema } from './schema.ts';

/** Apollo would run one as if it were a query. */
const noSubscriptions: ValidationRule = (validation) => ({
  OperationDefinition({ operation }) {
    if (operation !== OperationTypeNode.SUBSCRIPTION) return;
    validation.reportError(new GraphQLError('Send subscriptions to /graphql/stream.'));
  },
});

const presentErrors: ApolloServerPlugin<Context> = {
  requestDidStart: () =>
    Promise.resolve({
      willSendResponse({ errors = [], response: { body }, contextValue: ctx }) {
        if (errors.length > 0 && body.kind === 'single') {
          ctx.visit.isCacheable = false;
          const { singleResult } = body;
          singleResult.errors = singleResult.errors?.map((each, index) =>
            errors[index] ? presentError(errors[index], each, ctx) : each,
          );
        }
        return Promise.resolve();
      },
    }),
};

export async function startApollo({ log }: Services): Promise<ApolloServer<Context>> {
  const { plugins, validationRules, ...limits } = queryLimits();
  const apollo = new ApolloServer<Context>({
    ...limits,
    parseOptions: { maxTokens: MAX_TOKENS },
    validationRules: [...validationRules, noSubscriptions],
    schema: siteSchema(),
    logger: log,
    introspection: true,
    persistedQueries: false,
    stopOnTerminationSignals: false,
    plugins: [
      ...plugins,
      presentErrors,
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
