import { lexicographicSortSchema, specifiedDirectives, type GraphQLSchema } from 'graphql';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { buildSchemaSync } from 'type-graphql';
import { accessDirectives } from '#platform/graphql/access-directives.ts';
import { enforceBounds } from '#platform/graphql/bounds.ts';
import { closeWhenShared } from '#platform/graphql/close-when-shared.ts';
import { enforceAccess } from '#platform/graphql/enforce-access.ts';
import { finishMutations } from '#platform/graphql/finish-mutations.ts';
import { NO_PUB_SUB } from '#platform/graphql/on-topic.ts';
import { translateFields } from '#platform/graphql/translated.ts';
import { modules } from './modules.ts';
import { meterFields } from './pricing/meter.ts';
import { shareFields } from './subscriptions/shared-fields.ts';

const builtFor = new Map<string, GraphQLSchema>();

function build(resolvers: [new () => object]): GraphQLSchema {
  // The default container searches a list of all resolvers for each field that it resolves.
  const instances = new Map(resolvers.map((Resolver) => [Resolver, new Resolver()]));
  const container = { get: (Resolver: new () => object) => instances.get(Resolver) ?? new Resolver() };
  const directives = [...specifiedDirectives, ...accessDirectives];
  const plain = buildSchemaSync({
    resolvers,
    container,
    directives,
    validate: false,
    skipCheck: true,
    pubSub: NO_PUB_SUB,
  });
  return enforceAccess(closeWhenShared(finishMutations(enforceBounds(plain))));
}

/** Built once for each set of modules. */
export function siteSchema(): GraphQLSchema {
  const resolvers = modules.flatMap((module) => module.resolvers ?? []) as [new () => object];
  const names = resolvers.map(({ name }) => name).join();
  const schema = builtFor.get(names) ?? meterFields(shareFields(translateFields(build(resolvers))));
  builtFor.set(names, schema);
  return schema;
}

export function printedSchema(): string {
  return `${printSchemaWithDirectives(lexicographicSortSchema(siteSchema()))}\n`;
}
