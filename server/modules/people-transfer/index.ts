import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { importPeopleCommand, importPhotosCommand } from './commands.ts';
import { ErasedPerson } from './entities/erased-person.ts';
import { ImportChange } from './entities/import-change.ts';
import { PeopleImport } from './entities/people-import.ts';
import { PeopleImportPreviewResolver } from './graphql/preview.ts';
import { PeopleTransferResolver } from './graphql/transfer.ts';
import { peopleImporter } from './importer.ts';
import { importHistoryHandler } from './person-handlers.ts';
import { PHOTOS_PATH, photosRoute } from './routes.ts';

export { plainKey } from './likeness.ts';
/** @public For joining another file, such as one of gifts, to the people who were imported before it. */
export { peopleByFormerId } from './queries/people.ts';
export { splitFullName } from './reading/full-name.ts';
export { readId } from './reading/person-values.ts';

export const peopleTransfer: Module = {
  entities: [PeopleImport, ImportChange, ErasedPerson],
  resolvers: [PeopleTransferResolver, PeopleImportPreviewResolver],
  jobs: [peopleImporter.job, peopleImporter.sweep],
  routes: photosRoute,
  routeCosts: { [PHOTOS_PATH]: COSTS.export },
  commands(program, run) {
    importPeopleCommand(program, run);
    importPhotosCommand(program, run);
  },
  personHandlers: [importHistoryHandler],
};
