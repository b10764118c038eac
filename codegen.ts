import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { CodegenConfig } from '@graphql-codegen/cli';
import { Kind, parse, print } from 'graphql';

type CodegenPlugin = Awaited<ReturnType<NonNullable<CodegenConfig['pluginLoader']>>>;

const FRAGMENTS = 'shared/api/fragments.graphql';

const documents = readdirSync('client', { recursive: true, encoding: 'utf8' }).filter(
  (path) => path.endsWith('.graphql') && path !== FRAGMENTS,
);
const outputOf = (path: string): string => `client/generated/${basename(path, '.graphql')}.ts`;

if (new Set(documents.map(outputOf)).size < documents.length) throw new Error('Two .graphql files share a name');

const sharedFragments = parse(readFileSync(`client/${FRAGMENTS}`, 'utf8')).definitions.filter(
  (definition) => definition.kind === Kind.FRAGMENT_DEFINITION,
);

/** Only those that the file spreads, or each output would repeat them all. */
function fragmentsOf(path: string): string[] {
  const spread = [...readFileSync(`client/${path}`, 'utf8').matchAll(/\.\.\.(\w+)/g)].map(([, name]) => name);
  return sharedFragments.filter(({ name }) => spread.includes(name.value)).map(print);
}

// One output for each .graphql file, so that a page ships only the operations that it uses.
const config: CodegenConfig = {
  schema: 'schema.graphql',
  // The urql plugin's check of the output's file extension expects a path, where this CLI passes an object.
  pluginLoader: async (name) => ({ ...((await import(name)) as CodegenPlugin), validate: undefined }),
  generates: Object.fromEntries(
    documents.map((path) => [
      outputOf(path),
      { documents: [`client/${path}`, ...fragmentsOf(path)], plugins: ['typescript-operations', 'typescript-urql'] },
    ]),
  ),
  config: {
    gqlImport: 'urql#gql',
    pureMagicComment: true,
    strictScalars: true,
    scalars: {
      Cents: 'number',
      DateTime: 'string',
      Day: 'string',
      Upload: 'File',
      JSONObject: 'Record<string, unknown>',
    },
  },
};

export default config;
