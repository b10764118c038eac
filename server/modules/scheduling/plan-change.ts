import { randomUUID } from 'node:crypto';
import { found } from '#platform/errors.ts';
import type { Translation } from '#platform/text/translation.ts';
import { addDays, daysBetween, weekdayOf } from '#platform/time/days.ts';
import type { Occurrence } from './entities/occurrence.ts';
import type { Series } from './entities/series.ts';
import { schedulingErrors } from './errors.ts';
import {
  checkCoinciding,
  following,
  inSeries,
  isSameText,
  later,
  newOccurrence,
  NO_CHANGE,
  type Move,
  type Plan,
  type Setting,
} from './plan.ts';
import { daysOfRule, isMonthly, matchDays, repeatFrom, type Repeat } from './recurrence.ts';
import {
  hasEnded,
  hasSameHours,
  hasStarted,
  isSameTiming,
  spokenDay,
  timingOn,
  withChangedHours,
  type Timing,
} from './timing.ts';

/** `all` is every date still to come: what has already happened stays as it was. */
export const REACHES = ['one', 'following', 'all'] as const;
export type Reach = (typeof REACHES)[number];

/** All that one owner has on the calendar, each list in the order of its rules. */
export interface Timetable<Row> {
  series: Series[];
  dates: Row[];
}

/** What was typed for the date that was opened. Omitted means unchanged. */
export interface Change {
  id: string;
  reach: Reach;
  timing: Timing;
  repeat?: Repeat;
  until?: string | null;
  place?: Translation;
  note?: Translation;
  /** Where a cancelled date is deleted, a day of the rule that has no date stays free. */
  keepsGaps?: boolean;
}

/** A change, with what in it differs from the opened date. Only that reaches the other dates. */
interface Edit<Row> extends Change, Setting {
  opened: Row;
  seriesOf: (date: Row) => Series;
  /** Days by which the opened date's rule day moves. */
  shift: number;
  hoursOf: (series: Series) => Timing;
  newPlace?: Translation;
}

type Run<Row> = Pick<Plan<Row>, 'moves' | 'added'> & { series: Series };

const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7));

function asTyped<Row extends Occurrence>(opened: Row, { timing, place, note }: Change): Row {
  return { ...opened, ...timing, place: place ?? opened.place, note: note ?? opened.note };
}

/** An end that was not changed follows the last date, so that the series keeps its length. */
function endAfter(
  lastDay: string,
  old: Series,
  { shift, repeat }: Pick<Edit<never>, 'shift' | 'repeat'>,
): string | null {
  const { until, plannedThrough } = old;
  if (!until) return null;
  const followsLastDate = repeat ? isMonthly(repeat) && isMonthly(old.repeat) : shift !== 0;
  if (!followsLastDate || until > plannedThrough) return later(lastDay, addDays(until, shift));
  return until >= lastDay && until < addDays(lastDay, 7) ? until : lastDay;
}

/** The new series for dates that share a rule, each moved by about `by` days. Empty when none of them has a day in it. */
function planRun<Row extends Occurrence>(dates: Row[], by: number, isLast: boolean, edit: Edit<Row>): Run<Row>[] {
  const { opened, seriesOf, shift, hoursOf, newPlace } = edit;
  const [first, last, own] = [found(dates[0]), found(dates.at(-1)), seriesOf(opened)];
  const old = edit.repeat ? own : seriesOf(first);
  const takesTypedPattern = old === own || (shift !== 0 && isMonthly(old.repeat) && isMonthly(own.repeat));
  const model = takesTypedPattern ? opened : first;
  const anchor = addDays(model.ruleDay, takesTypedPattern ? shift : by);
  const repeat = repeatFrom(anchor, edit.repeat ?? seriesOf(model).repeat);
  const pattern = { day: anchor, repeat, until: edit.until ?? null };
  const near = daysOfRule(pattern, addDays(last.ruleDay, by + 62), addDays(first.ruleDay, by - 62));
  const matches = matchDays(dates, near, (date, day) => {
    // A first Friday and a first Saturday are a day apart in one month and six in another, so months are counted.
    if (isMonthly(repeat) && isMonthly(seriesOf(date).repeat) && isMonthly(old.repeat)) {
      return monthOf(day) - monthOf(date.ruleDay) === monthOf(anchor) - monthOf(model.ruleDay) ? 0 : Infinity;
    }
    const apart = Math.abs(daysBetween(date.ruleDay, day) - by);
    return apart < 7 ? apart : Infinity;
  });
  const taken = [...matches.values()].sort();
  const [firstDay, lastDay] = [taken[0], taken.at(-1)];
  if (!firstDay || !lastDay) return [];

  const until = isLast && edit.until !== undefined ? edit.until : endAfter(lastDay, seriesOf(last), edit);
  // A series that is replaced from its start keeps its id, which calendars know it by.
  const series: Series = {
    ...old,
    ...timingOn(firstDay, hoursOf(old)),
    id: seriesOf(first).day === first.ruleDay ? seriesOf(first).id : randomUUID(),
    repeat,
    until: repeat === 'once' ? firstDay : until,
    place: newPlace ?? old.place,
    plannedThrough: later(edit.through, lastDay),
  };
  const moves = dates.flatMap((before) => {
    const ruleDay = matches.get(before);
    if (!ruleDay) return [];
    const moved = following(before, seriesOf(before), {
      ruleDay,
      hours: hoursOf(seriesOf(before)),
      place: newPlace,
      weeks: Math.trunc(shift / 7),
    });
    return { before, after: inSeries(before === opened ? asTyped(opened, edit) : moved, series, ruleDay) };
  });
  const free = daysOfRule(series, series.plannedThrough).filter((day) => !taken.includes(day));
  return [{ series, moves, added: free.map((day) => newOccurrence(series, day)) }];
}

/** For each series, the days by which it and those before it were turned from the first one's weekday. */
function turnsOf(series: Series[]): number[] {
  let turn = 0;
  return series.map(({ day }, index) => {
    const before = series[index - 1];
    // From the day that would have come next, as a Sunday is both a day after Saturday and six before.
    const end = before?.until ?? day;
    const [next] = before ? daysOfRule({ ...before, until: null }, addDays(end, 62), addDays(end, 1)) : [];
    return (turn += daysBetween(next ?? before?.day ?? day, day) % 7);
  });
}

/** A new way to repeat makes one series of them all. Otherwise each series that is reached stays one of its own. */
function planRuns<Row extends Occurrence>(all: Row[], reached: Row[], edit: Edit<Row>): Run<Row>[] {
  const { opened, seriesOf, shift, until } = edit;
  const series = [...new Set(reached.map(seriesOf))];
  const parts = edit.repeat
    ? [reached]
    : series
        .map((each) => reached.filter((date) => seriesOf(date) === each))
        .filter((dates, index) => index === 0 || !until || addDays(found(dates[0]).ruleDay, shift) <= until);
  const everySeries = [...new Set(all.map(seriesOf))];
  const turns = turnsOf(everySeries);
  const turnOf = (date: Row): number => found(turns[everySeries.indexOf(seriesOf(date))]);
  const plan = (toTypedWeekday: boolean): Run<Row>[] =>
    parts.flatMap((dates, index) => {
      const turn = toTypedWeekday ? turnOf(opened) - turnOf(found(dates[0])) : 0;
      return planRun(dates, shift + turn, index === parts.length - 1, edit);
    });
  const runs = plan(!edit.repeat && shift % 7 !== 0);
  // Two dates of one week cannot share the new weekday, so there each keeps its distance instead.
  return overlapIn(runs) ? plan(false) : runs;
}

/** The last rule day of a run that the next one does not come after. */
function overlapIn(runs: Run<Occurrence>[], before = ''): string | undefined {
  const ends = [before, ...runs.map(({ moves }) => moves.at(-1)?.after.ruleDay ?? '')];
  return ends.find((end, index) => end >= (runs[index]?.series.day ?? '9999'));
}

/** A date that was postponed by itself does not take the others along by the weeks that it had moved already. */
function shiftOf(opened: Occurrence, own: Series, { timing: { day }, repeat }: Change): number {
  if (day === opened.day && !repeat) return 0;
  const shift = daysBetween(opened.ruleDay, day);
  if (repeat || isMonthly(own.repeat)) return shift;
  const weeks = Math.trunc(shift / 7);
  const typedWeeks = (daysBetween(opened.day, day) + weekdayOf(opened.day) - weekdayOf(day)) / 7;
  return (shift % 7) + 7 * Math.min(Math.max(typedWeeks, Math.min(weeks, 0)), Math.max(weeks, 0));
}

/** With `all`, a date that would land in the past stays where it is. */
function firstReached<Row extends Occurrence>(dates: Row[], { opened, reach, shift, clock }: Edit<Row>): Row {
  const isReached = (date: Row): boolean =>
    !hasEnded(date, clock) && (date === opened || addDays(date.day, shift) >= clock.today);
  return (reach === 'all' && dates.find(isReached)) || opened;
}

/** A postponed date comes, by its rule, before dates that are over. The new rule begins after those. */
function firstReplanned<Row extends Occurrence>(dates: Row[], first: Row, { clock }: Setting): Row {
  const lastHeld = dates.findLastIndex((date) => date.ruleDay <= clock.today && hasEnded(date, clock));
  return (lastHeld > dates.indexOf(first) && !hasEnded(first, clock) && dates[lastHeld + 1]) || first;
}

/** The move of a date that stays in its old series. */
function moveAlone<Row extends Occurrence>(before: Row, edit: Edit<Row>): Move<Row> {
  const series = edit.seriesOf(before);
  const moved = following(before, series, {
    ruleDay: before.ruleDay,
    hours: edit.hoursOf(series),
    place: edit.newPlace,
  });
  return { before, after: inSeries(before === edit.opened ? asTyped(before, edit) : moved, series) };
}

/** Unless it was the one opened, a date that has begun is not moved, and none is moved to a time that has passed. */
function sparingThePast<Row extends Occurrence>(move: Move<Row>, { opened, clock }: Edit<Row>): Move<Row> {
  const { before, after } = move;
  const isTooLate = !isSameTiming(before, after) && (hasStarted(before, clock) || hasStarted(after, clock));
  if (before === opened || !(isTooLate || hasEnded(before, clock))) return move;
  return { before, after: { ...before, seriesId: after.seriesId, ruleDay: after.ruleDay, isException: true } };
}

/**
 * The one rule for changing a series: the opened date moves to the day typed, and the others move with it, each in its
 * own week. A date keeps its row, and so its people, cancellation, place and note.
 */
export function planChange<Row extends Occurrence>(table: Timetable<Row>, change: Change, setting: Setting): Plan<Row> {
  const { dates } = table;
  const { timing, place } = change;
  const opened = found(dates.find(({ id }) => id === change.id));
  const seriesOf = ({ seriesId }: Row): Series => found(table.series.find(({ id }) => id === seriesId));
  if (change.reach === 'one') {
    const moves = [{ before: opened, after: inSeries(asTyped(opened, change), seriesOf(opened)) }];
    return checkCoinciding(dates, { ...NO_CHANGE, moves }, setting.language);
  }
  const edit: Edit<Row> = {
    ...change,
    ...setting,
    opened,
    seriesOf,
    shift: shiftOf(opened, seriesOf(opened), change),
    hoursOf: (series) => (hasSameHours(opened, timing) ? series : withChangedHours(series, opened, timing)),
    newPlace: place && !isSameText(place, opened.place) ? place : undefined,
  };
  const start = firstReached(dates, edit);
  const first = firstReplanned(dates, start, setting);
  const [kept, reached] = [dates[dates.indexOf(first) - 1], dates.slice(dates.indexOf(first))];
  const runs = planRuns(dates, reached, edit);
  const overlap = overlapIn(runs, kept?.ruleDay);
  if (overlap) {
    throw schedulingErrors.OVERLAPS_EARLIER_DATES('schedule.day', { day: spokenDay(overlap, setting.language) });
  }

  const postponed = dates
    .slice(dates.indexOf(start), dates.indexOf(first))
    .filter((date) => !hasEnded(date, setting.clock));
  // Whoever starts from a date that is over means to correct the past.
  const moves = [...postponed.map((date) => moveAlone(date, edit)), ...runs.flatMap((run) => run.moves)].map((move) =>
    hasEnded(start, setting.clock) ? move : sparingThePast(move, edit),
  );
  const series = runs.map((run) => run.series);
  const cutShort = kept?.seriesId === first.seriesId ? [{ ...seriesOf(first), until: addDays(first.ruleDay, -1) }] : [];
  const staying = [...cutShort, ...series];
  const plan = {
    series: staying,
    removedSeries: [...new Set(reached.map(seriesOf))].filter(({ id }) => !staying.some((each) => each.id === id)),
    moves,
    added: change.keepsGaps ? [] : runs.flatMap((run) => run.added),
    dropped: reached.filter((date) => !moves.some(({ before }) => before === date)),
  };
  return checkCoinciding(dates, plan, setting.language);
}
