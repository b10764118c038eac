import type { Module } from '../../../platform/module.ts';
import { exportedEntries } from './export.ts';
import { NotebookResolver, StudyEntryResolver } from './graphql.ts';
import { StudyEntry } from './study-entry.ts';

export const notebook: Module = {
  entities: [StudyEntry],
  resolvers: [StudyEntryResolver, NotebookResolver],
  accountData: async (ctx) => ({ bibleNotebook: await exportedEntries(ctx) }),
};
