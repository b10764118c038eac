import type { Module } from '#platform/module.ts';
import { sendReminders } from './actions/remind.ts';
import { Occurrence } from './entities/occurrence.ts';
import { Series } from './entities/series.ts';

export { isNear } from './actions/remind.ts';
export { endSeries, extendSeries, horizon, planChangeNow, saveDates, savePlan, startSeries } from './actions/series.ts';
export { calendarAttachment, calendarText, seriesEntries, timesOf, type CalendarEntry } from './calendar-file.ts';
export type { Calendar } from './calendar.ts';
export { Occurrence } from './entities/occurrence.ts';
export { Series } from './entities/series.ts';
export { PreviewType, ReachEnum, TimingFacts } from './graphql/types.ts';
export type { Reach } from './plan-change.ts';
export { cancelled, checkCoinciding, isMoved, NO_CHANGE, planRule, restored, type Move, type Plan } from './plan.ts';
export { previewOf, type Preview } from './preview.ts';
export { ENDS, notOver, seriesOf, STARTS, timetableOf } from './queries/occurrences.ts';
export { readSchedule, readScheduleChange, type GivenSchedule, type Schedule } from './read-schedule.ts';
export { REPEATS, weekOfMonth, type Repeat } from './recurrence.ts';
export {
  churchClock,
  endOf,
  hasEnded,
  hasStarted,
  spokenDay,
  spokenStart,
  startOf,
  type Timing,
  type WallClock,
} from './timing.ts';

export const scheduling: Module = { entities: [Series, Occurrence], jobs: [sendReminders] };
