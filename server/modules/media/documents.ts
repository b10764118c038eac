import type { Module } from '../../platform/module.ts';
import { documentRemoval } from './actions/documents.ts';
import { documentRoute } from './document-route.ts';
import { StoredDocument } from './entities/document.ts';
import { DocumentResolver } from './graphql/document.ts';

export const documents: Module = {
  entities: [StoredDocument],
  resolvers: [DocumentResolver],
  jobs: [documentRemoval.job],
  routes: documentRoute,
};
