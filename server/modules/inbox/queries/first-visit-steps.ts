import type { Context } from '#platform/context.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { FirstVisitStep } from '../entities/first-visit-step.ts';

export function firstVisitSteps({ db }: Context): Promise<FirstVisitStep[]> {
  return db.find(FirstVisitStep, { order: { daysAfter: 'ASC', createdAt: 'ASC' } });
}

export const stepTranslations = translatedTable(FirstVisitStep, {
  scope: 'admin:inbox',
  kind: { en: 'First-visit step', es: 'Paso tras la primera visita' },
  columns: { title: { en: 'What to do', es: 'Qué hacer' } },
  name: ({ title }) => title,
  adminPath: ({ id }) => `/admin/follow-ups/steps?edit=${id}`,
});
