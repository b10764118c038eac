import { createEvent, type ChurchEvent, type EventInput, type ScheduleInput } from '#modules/events';
import type { Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';

export function createTerm(ctx: Context, input: EventInput, schedule: ScheduleInput): Promise<ChurchEvent> {
  if ((schedule.repeat ?? 'once') !== 'once' && !schedule.until) throw commonErrors.REQUIRED('schedule.until');
  return createEvent(ctx, { category: 'study', ...input }, schedule, 'classTerm');
}
