import type { Module } from '#platform/module.ts';
import { personRows } from '#platform/person-handler.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { emailStatements, printStatements, sweepRuns } from './actions/run-jobs.ts';
import { seedSettings, updateSettings } from './actions/settings.ts';
import { StatementChoice } from './entities/statement-choice.ts';
import { StatementIssue } from './entities/statement-issue.ts';
import { StatementRun } from './entities/statement-run.ts';
import { StatementSettings } from './entities/statement-settings.ts';
import { StatementSettingsResolver } from './graphql/settings.ts';
import {
  OwnStatementResolver,
  StatementResolver,
  StatementRunResolver,
  StatementYearResolver,
} from './graphql/statements.ts';
import { printFileRoute } from './routes.ts';

export { statementSettings } from './queries/settings.ts';

const NAME = { en: 'Giving statement', es: 'Constancia de donativos' };

export const statements: Module = {
  entities: [StatementSettings, StatementChoice, StatementIssue, StatementRun],
  resolvers: [
    StatementSettingsResolver,
    StatementResolver,
    StatementYearResolver,
    StatementRunResolver,
    OwnStatementResolver,
  ],
  jobs: [emailStatements, printStatements, sweepRuns],
  routes: printFileRoute,
  personHandlers: [
    personRows('statement_choice', { scope: 'admin:giving', exported: [] }),
    personRows('statement_choice', { scope: 'admin:giving', exported: [], column: 'partner_id', onErase: 'detach' }),
    personRows('statement_issue', { scope: 'admin:giving', exported: ['year', 'way', 'created_at'] }),
  ],
  seed: { name: 'statements', run: seedSettings },
  translations: [
    translatedTable(StatementSettings, {
      scope: 'admin:giving',
      kind: NAME,
      columns: {
        signerTitle: { en: 'Their title', es: 'Su cargo' },
        message: { en: 'Words of thanks', es: 'Palabras de gratitud' },
      },
      name: () => NAME,
      adminPath: () => '/admin/giving/statements?edit=letter',
      reword: (tx, { version }, changes) => updateSettings(tx, changes, version),
    }),
  ],
};
