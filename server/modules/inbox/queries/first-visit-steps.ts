import type { Context } from '#platform/context.ts';
import { FirstVisitStep } from '../entities/first-visit-step.ts';

export function firstVisitSteps({ db }: Context): Promise<FirstVisitStep[]> {
  return db.find(FirstVisitStep, { order: { daysAfter: 'ASC', createdAt: 'ASC' } });
}
