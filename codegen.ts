import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { CodegenConfig } from '@graphql-codegen/cli';

const FRAGMENTS = 'shared/api/fragments.graphql';

const documents = readdirSync('client', { recursive: true, encoding: 'utf8' }).filter(
  (path) => path.endsWith('.graphql') && path !== FRAGMENTS,
);
const outputOf = (path: string): string => `client/generated/${basename(path, '.graphql')}.ts`;

if (new Set(documents.map(outputOf)).size < documents.length) throw new Error('Two .graphql files share a name');

// One output for each .graphql file, so that a page ships only the operations that it uses.
const config: CodegenConfig = {
  schema: 'schema.graphql',
  generates: Object.fromEntries(
    documents.map((path) => [
      outputOf(path),
      { documents: [`client/${path}`, `client/${FRAGMENTS}`], plugins: ['typescript-operations', 'typescript-urql'] },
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
