import { getDirective, MapperKind, mapSchema } from '@graphql-tools/utils';
import { defaultFieldResolver, type GraphQLFieldConfig, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { can, changesNothing, changingScopes, type Scope } from '#platform/access/actor.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { accessDirectives } from './access-directives.ts';

export type Field = GraphQLFieldConfig<unknown, Context>;
export type Resolve = GraphQLFieldResolver<unknown, Context>;

const ROOT_TYPES = ['Query', 'Mutation', 'Subscription'];

export function requiredScopes(schema: GraphQLSchema, field: Field): Scope[] | undefined {
  return getDirective(schema, field, 'scope')?.[0]?.requires as Scope[] | undefined;
}

function guard(schema: GraphQLSchema, field: Field, next: Resolve): Resolve {
  const scopes = requiredScopes(schema, field);
  const needsAccount = Boolean(getDirective(schema, field, 'signedIn'));
  const isCacheable = field.extensions?.isCacheable === true;
  const isBeforeSecondFactor = field.extensions?.isBeforeSecondFactor === true;
  return (source, args, given, info) => {
    const ctx = isBeforeSecondFactor && given.actor.unproved ? { ...given, actor: given.actor.unproved } : given;
    if (!isCacheable) ctx.requestInfo.isCacheable = false;
    if (needsAccount) signedInAs(ctx);
    if (scopes?.some((scope) => !can(ctx.actor, scope))) {
      throw refusal(ctx.actor.kind === 'guest' ? 'UNAUTHENTICATED' : 'FORBIDDEN', ctx.language);
    }
    return next(source, args, ctx, info);
  };
}

/** The nouns of the mutations by which someone signs in and out, and guards their own sign-in. */
const OWN_SIGN_IN =
  /^(admin(Session|Login|Link|TwoFactor)|session|twoFactor|secondFactor|recoveryCodes|passkey|password|(code|link)S(end|ignIn)|(device|otherDevices)SignOut|addressChange)/;

/** The one check of read-only roles: no mutation, and no `can` inside one, sees a scope that only they give. */
function withoutReadOnlyScopes(mutation: string, next: Resolve): Resolve {
  const isOwnSignIn = OWN_SIGN_IN.test(mutation);
  return (source, args, ctx, info) => {
    const { actor } = ctx;
    if (!actor.readOnlyScopes?.length) return next(source, args, ctx, info);
    if (changesNothing(actor) && !isOwnSignIn) throw refusal('FORBIDDEN', ctx.language);
    return next(source, args, { ...ctx, actor: { ...actor, scopes: changingScopes(actor) } }, info);
  };
}

/** Closed by default: a root field without exactly one access directive stops the server from starting. */
export function enforceAccess(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (field: Field, fieldName, typeName) => {
      const count = accessDirectives.flatMap(({ name }) => getDirective(schema, field, name) ?? []).length;
      if (count === 0 && !ROOT_TYPES.includes(typeName)) return field;
      if (count !== 1) throw new Error(`${typeName}.${fieldName} needs exactly one of @public, @signedIn and @scope`);
      const resolve = guard(schema, field, field.resolve ?? defaultFieldResolver);
      return {
        ...field,
        resolve: typeName === 'Mutation' ? withoutReadOnlyScopes(fieldName, resolve) : resolve,
        subscribe: field.subscribe && guard(schema, field, field.subscribe),
      };
    },
  });
}
