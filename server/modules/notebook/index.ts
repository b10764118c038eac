import type { Module } from '#platform/module.ts';
import { StudyEntry } from './entities/study-entry.ts';
import { NotebookResolver, StudyEntryResolver } from './graphql/notebook.ts';
import { exportedEntries } from './queries/export.ts';

export const notebook: Module = {
  entities: [StudyEntry],
  resolvers: [StudyEntryResolver, NotebookResolver],
  accountData: async (ctx) => ({ bibleNotebook: await exportedEntries(ctx) }),
};
