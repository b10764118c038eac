import type { Module } from '#platform/module.ts';
import { SearchResolver } from './graphql/search.ts';
import { searchPages } from './queries/search.ts';

export const search: Module = { resolvers: [SearchResolver], search: searchPages };
