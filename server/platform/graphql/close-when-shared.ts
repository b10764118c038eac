import { getDirective, MapperKind, mapSchema } from '@graphql-tools/utils';
import { defaultFieldResolver, type GraphQLSchema } from 'graphql';
import { OPEN_WHEN_SHARED, requireOwnSignIn } from '#platform/access/shared-sign-in.ts';
import type { Field, Resolve } from './enforce-access.ts';

function closed(next: Resolve): Resolve {
  return (source, args, ctx, info) => {
    requireOwnSignIn(ctx);
    return next(source, args, ctx, info);
  };
}

/** Closed by default: a member's own field is refused to a shared sign-in unless it is listed as open. */
export function closeWhenShared(schema: GraphQLSchema): GraphQLSchema {
  return mapSchema(schema, {
    [MapperKind.OBJECT_FIELD]: (field: Field, fieldName, typeName) => {
      const isOwn = typeName === 'Viewer' || getDirective(schema, field, 'signedIn');
      if (!isOwn || OPEN_WHEN_SHARED.has(`${typeName}.${fieldName}`)) return field;
      return {
        ...field,
        resolve: closed(field.resolve ?? defaultFieldResolver),
        subscribe: field.subscribe && closed(field.subscribe),
      };
    },
  });
}
