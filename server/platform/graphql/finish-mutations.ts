import { MapperKind, mapSchema } from '@graphql-tools/utils';
import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { commonErrors, describeProblem, UserError } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import { requiredScopes, type Field, type Resolve } from './enforce-access.ts';

/** PostgreSQL's own refusals of a caller's value: a malformed id, or a character it cannot store. */
export function asUserError(error: unknown): UserError | undefined {
  if (error instanceof UserError) return error;
  const code = systemErrorCode(error);
  if (code === '22P02' && String(error).includes('uuid')) return commonErrors.NOT_FOUND();
  return code === '22021' || code === '22P05' ? commonErrors.INVALID_TEXT() : undefined;
}

function finish(name: string, isAdminChange: boolean, resolve: Resolve): Resolve {
  return async (source, args: Record<string, unknown>, request, info) => {
    const ctx: Context = { ...request, operation: { name, isAudited: false } };
    // The account was read with the token, and this may change it.
    request.loaders.clear();
    try {
      const payload = (await resolve(source, args, ctx, info)) as object | undefined;
      if (isAdminChange) {
        if (!ctx.operation.isAudited) await audit(ctx, typeof args.id === 'string' ? args.id : null);
        await invalidatePublicCache(ctx);
      }
      return { ...payload, userErrors: [] };
    } catch (error) {
      const problems = asUserError(error)?.problems;
      if (!problems) throw error;
      return { userErrors: problems.map((each) => ({ ...each, message: describeProblem(each, ctx.language) })) };
    } finally {
      request.loaders.clear();
    }
  };
}

/** What every mutation shares: `userErrors`, and for an admin's change an audit row and a fresh guest cache. */
export function finishMutations(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.MUTATION_ROOT_FIELD]: (field: Field, name) => ({
      ...field,
      resolve: finish(name, Boolean(requiredScopes(schema, field)), field.resolve ?? defaultFieldResolver),
    }),
  });
}
