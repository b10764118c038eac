import { COSTS } from '#platform/graphql/cost.ts';
import type { Module } from '#platform/module.ts';
import { sweepPrintouts } from './actions/printouts.ts';
import { Printout } from './entities/printout.ts';
import { PrintoutResolver } from './graphql/printouts.ts';
import { milestonesSection, peopleSection } from './queries/report-sections.ts';
import { PRINTOUT_PATH, printoutRoute } from './routes.ts';

export const printing: Module = {
  entities: [Printout],
  resolvers: [PrintoutResolver],
  jobs: [sweepPrintouts],
  routes: printoutRoute,
  routeCosts: { [PRINTOUT_PATH]: COSTS.report },
  annualReport: [peopleSection, milestonesSection],
};
