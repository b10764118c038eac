import { Importer } from '#platform/files/spreadsheet/importer.ts';
import { writePlan } from './actions/write-plan.ts';
import { PeopleImport } from './entities/people-import.ts';
import { planImport } from './planning/plan.ts';
import { PEOPLE_FORMAT } from './reading/columns.ts';

export const peopleImporter = new Importer({
  name: 'people',
  entity: PeopleImport,
  vocabulary: PEOPLE_FORMAT.vocabulary,
  plan: planImport,
  write: writePlan,
});
