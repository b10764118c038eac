import { HeaderMap, type ApolloServerPlugin, type GraphQLResponse } from '@apollo/server';
import { GraphQLError, OperationTypeNode, type FormattedExecutionResult } from 'graphql';
import type { Context } from '#platform/context.ts';
import { refusal, UserError } from '#platform/errors.ts';
import { runOnce, type Turn } from '#platform/idempotency/run-once.ts';
import { presentError } from './present-error.ts';

const STATUSES: Record<string, number> = { IDEMPOTENCY_KEY_INVALID: 400, IDEMPOTENCY_KEY_REUSED: 422 };

function respond(
  singleResult: FormattedExecutionResult,
  status: number,
  ...headers: [string, string][]
): GraphQLResponse {
  return { http: { status, headers: new HeaderMap(headers) }, body: { kind: 'single', singleResult } };
}

/**
 * Answers a repeated mutation with the stored text of its first answer. Resolving it again would show rows as they are
 * now to someone who may have lost the right to them. List it after the plugins that refuse requests and mask errors.
 */
export const idempotentMutations: ApolloServerPlugin<Context> = {
  requestDidStart({ request: { http, query = '', variables = {} } }) {
    const key = http?.headers.get('idempotency-key');
    if (key === undefined) return Promise.resolve();
    let turn: Turn | undefined;
    return Promise.resolve({
      async responseForOperation({ operation, operationName, contextValue: ctx }) {
        if (operation?.operation !== OperationTypeNode.MUTATION) return null;
        ctx.requestInfo.isCacheable = false;
        try {
          turn = await runOnce(ctx, { key, query, operationName, variables });
          return 'earlier' in turn ? respond(turn.earlier, 200, ['idempotent-replayed', 'true']) : null;
        } catch (originalError) {
          if (!(originalError instanceof UserError)) throw originalError;
          // A revoked token makes its caller a guest, whose keys must be longer. Report the token, not the key.
          const isStopped = ctx.actor.kind === 'guest' && http?.headers.has('authorization');
          if (isStopped && originalError.message === 'IDEMPOTENCY_KEY_INVALID') {
            return respond({ errors: [refusal('UNAUTHENTICATED', ctx.language).toJSON()] }, 200);
          }
          const error = new GraphQLError('', { originalError });
          return respond(
            { errors: [presentError(error, error.toJSON(), ctx)] },
            STATUSES[originalError.message] ?? 409,
          );
        }
      },
      async willSendResponse({ response: { body } }) {
        if (turn && 'finish' in turn && body.kind === 'single') await turn.finish(body.singleResult);
      },
    });
  },
};
