import type { Module } from '#platform/module.ts';
import { importPeopleCommand } from './commands.ts';
import { ImportChange } from './entities/import-change.ts';
import { PeopleImport } from './entities/people-import.ts';
import { PeopleImportPreviewResolver, PeopleTransferResolver } from './graphql/transfer.ts';
import { peopleImporter } from './importer.ts';
import { importHistoryHandler } from './person-handlers.ts';

export { plainKey } from './likeness.ts';
export { splitFullName } from './reading/full-name.ts';

export const peopleTransfer: Module = {
  entities: [PeopleImport, ImportChange],
  resolvers: [PeopleTransferResolver, PeopleImportPreviewResolver],
  jobs: [peopleImporter.job, peopleImporter.sweep],
  commands: importPeopleCommand,
  personHandlers: [importHistoryHandler],
};
