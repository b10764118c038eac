import type { Context } from '../../../../platform/context.ts';
import { commonErrors } from '../../../../platform/errors.ts';
import { createEvent } from '../../actions/events.ts';
import type { ChurchEvent } from '../../entities/event.ts';
import type { EventInput, ScheduleInput } from '../../graphql/event-inputs.ts';

export function createTerm(ctx: Context, input: EventInput, schedule: ScheduleInput): Promise<ChurchEvent> {
  if ((schedule.repeat ?? 'once') !== 'once' && !schedule.until) throw commonErrors.REQUIRED('schedule.until');
  return createEvent(ctx, { category: 'study', ...input }, schedule, 'classTerm');
}
