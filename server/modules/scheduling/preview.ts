import type { Context } from '#platform/context.ts';
import { describeProblem, UserError } from '#platform/errors.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Occurrence } from './entities/occurrence.ts';
import type { Plan } from './plan.ts';
import type { Timing } from './timing.ts';

type Slot = Timing & { place: string };

interface DatePreview {
  before: Slot | null;
  after: Slot | null;
  isCancelled: boolean;
}

export interface Preview {
  dates: DatePreview[];
  notified: string[];
  problem: string | null;
}

/** What saving would do, or why it would be refused. `notified` are the names of those who would be told. */
export async function previewOf(
  { language }: Context,
  work: () => Promise<{ plan: Plan<Occurrence>; notified: string[] }>,
): Promise<Preview> {
  const slot = (date: Timing & Pick<Occurrence, 'place'>): Slot => ({
    ...date,
    place: inLanguage(date.place, language),
  });
  try {
    const { plan, notified } = await work();
    const dates: DatePreview[] = [
      ...plan.moves.map(({ before, after }) => ({
        before: slot(before),
        after: slot(after),
        isCancelled: !!before.cancelledAt,
      })),
      ...plan.dropped.map((date) => ({ before: slot(date), after: null, isCancelled: !!date.cancelledAt })),
      ...plan.added.map((date) => ({ before: null, after: slot(date), isCancelled: false })),
    ];
    const dayOf = ({ before, after }: DatePreview): string => (before ?? after)?.day ?? '';
    dates.sort((a, b) => dayOf(a).localeCompare(dayOf(b)));
    return { dates, notified: notified.toSorted((a, b) => a.localeCompare(b, language)), problem: null };
  } catch (error) {
    const [problem] = error instanceof UserError ? error.problems : [];
    if (!problem) throw error;
    return { dates: [], notified: [], problem: describeProblem(problem, language) };
  }
}
