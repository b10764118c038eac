import type { Module } from '#platform/module.ts';
import { rewordWith, translatedTable } from '#platform/text/translated-table.ts';
import { planActions } from './actions/plans.ts';
import { ReadingPlan, ReadingProgress } from './entities/reading-plan.ts';
import { AdminReadingPlanResolver, planEdits } from './graphql/admin-plans.ts';
import { OwnPlansResolver, ReadingPlanResolver, ReadingProgressResolver } from './graphql/plans.ts';
import { exportPlans, planPath, publishedPlans } from './queries/plans.ts';
import { seedPlans } from './starting-plans.ts';

export const readingPlans: Module = {
  entities: [ReadingPlan, ReadingProgress],
  resolvers: [
    ReadingPlanResolver,
    ReadingProgressResolver,
    OwnPlansResolver,
    AdminReadingPlanResolver,
    planEdits.resolver,
  ],
  listedPages: async (ctx) => (await publishedPlans(ctx)).map((plan) => ({ path: planPath(plan) })),
  accountData: exportPlans,
  seed: { name: 'reading-plans', run: seedPlans },
  translations: [
    translatedTable(ReadingPlan, {
      scope: 'admin:content',
      kind: { en: 'Reading plan', es: 'Plan de lectura' },
      columns: { title: { en: 'Title', es: 'Título' }, description: { en: 'Description', es: 'Descripción' } },
      name: ({ title }) => title,
      adminPath: ({ id }) => `/admin/content/studies/plans?edit=${id}`,
      reword: rewordWith(planActions.update),
    }),
  ],
};
