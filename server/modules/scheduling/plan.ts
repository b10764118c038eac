import { addDays, daysBetween, weekdayOf } from '#platform/time/days.ts';
import { BLANK, type Translation } from '#platform/text/translation.ts';
import { LANGUAGES, type Language } from '#platform/text/locale.ts';
import type { Occurrence } from './entities/occurrence.ts';
import type { Series } from './entities/series.ts';
import { schedulingErrors } from './errors.ts';
import { daysOfRule, matchDays, weekOfMonth, type Rule } from './recurrence.ts';
import { hasSameHours, hasStarted, isSameTiming, spokenDay, timingOn, type Timing, type WallClock } from './timing.ts';

export interface Move<Row> {
  before: Row;
  after: Row;
}

export type NewOccurrence = Timing & Pick<Occurrence, 'seriesId' | 'ruleDay' | 'place'>;

/** What a change would do. A preview shows it and `savePlan` stores it, so the two cannot disagree. */
export interface Plan<Row> {
  /** The series that are new or changed. */
  series: Series[];
  removedSeries: Series[];
  /** Every date that is reached and stays in a series, changed or not, in order. */
  moves: Move<Row>[];
  added: NewOccurrence[];
  /** The dates that the new rule has no day for. */
  dropped: Row[];
}

export interface Setting {
  clock: WallClock;
  /** How far ahead a series with no end gets its rows. */
  through: string;
  language: Language;
}

export const NO_CHANGE: Plan<never> = { series: [], removedSeries: [], moves: [], added: [], dropped: [] };

export const isSameText = (first: Translation, second: Translation): boolean =>
  first.en === second.en && first.es === second.es;

export const later = (first: string, second: string): string => (first > second ? first : second);

/** A place that only gains or loses a translation is still the same one. */
function isSamePlace(first: Translation, second: Translation): boolean {
  const inBoth = LANGUAGES.filter((language) => first[language] && second[language]);
  return inBoth.length > 0 ? inBoth.every((each) => first[each] === second[each]) : isSameText(first, second);
}

/** Whether its people need to hear of it. */
export function isMoved({ before, after }: Move<Occurrence>): boolean {
  return !after.cancelledAt && !(isSameTiming(before, after) && isSamePlace(before.place, after.place));
}

export function newOccurrence(series: Series, day: string): NewOccurrence {
  return { ...timingOn(day, series), seriesId: series.id, ruleDay: day, place: series.place };
}

export function inSeries<Row extends Occurrence>(date: Row, series: Series, ruleDay = date.ruleDay): Row {
  const follows = date.day === ruleDay && hasSameHours(date, series) && isSameText(date.place, series.place);
  return { ...date, seriesId: series.id, ruleDay, isException: !follows };
}

/** The date on its new rule day, with the new hours and place. Whichever of the three was set for it alone stays. */
export function following<Row extends Occurrence>(
  date: Row,
  old: Series,
  { ruleDay, hours, place, weeks = 0 }: { ruleDay: string; hours?: Timing; place?: Translation; weeks?: number },
): Row {
  const day = date.day === date.ruleDay ? ruleDay : addDays(date.day, 7 * weeks);
  return {
    ...date,
    ...timingOn(day, hours && hasSameHours(date, old) ? hours : date),
    place: place && isSameText(date.place, old.place) ? place : date.place,
  };
}

const startKey = ({ day, startTime }: Timing): string => `${day} ${startTime}`;

/** Refuses a plan that puts a date on top of another, such as one that was moved there by hand. */
export function checkCoinciding<Row extends Occurrence>(dates: Row[], plan: Plan<Row>, language: Language): Plan<Row> {
  const moves = plan.moves.filter(
    ({ before, after }) => !after.cancelledAt && (before.cancelledAt || startKey(before) !== startKey(after)),
  );
  const leaving = new Set([...moves.map(({ before }) => before), ...plan.dropped]);
  const taken = new Set(dates.filter((date) => !date.cancelledAt && !leaving.has(date)).map(startKey));
  for (const date of [...moves.map(({ after }) => after), ...plan.added]) {
    if (taken.has(startKey(date)))
      throw schedulingErrors.DATES_COINCIDE(undefined, { day: spokenDay(date.day, language) });
    taken.add(startKey(date));
  }
  return plan;
}

export function cancelled<Row extends Occurrence>(date: Row, reason: Translation, now: Date): Row {
  return { ...date, cancelledAt: now, note: reason, standingNote: date.note, version: date.version + 1 };
}

export function restored<Row extends Occurrence>(date: Row): Row {
  return {
    ...date,
    cancelledAt: null,
    note: date.standingNote ?? BLANK,
    standingNote: null,
    version: date.version + 1,
  };
}

/**
 * A new rule for a whole series, with no date opened. Each date keeps its week, Sunday to Saturday. One that has begun,
 * or whose new time has passed, stays as it is and still counts as its week's.
 */
export function planRule<Row extends Occurrence>(
  old: Series,
  dates: Row[],
  rule: Required<Rule> & Timing,
  { clock, through, language, isHeld }: Setting & { isHeld: (date: Row) => boolean },
): Plan<Row> {
  const since = addDays(clock.today, -31);
  const usual = dates.filter(({ seriesId, ruleDay }) => seriesId && ruleDay >= since);
  const extras = dates.filter(({ seriesId, cancelledAt }) => !seriesId && !cancelledAt);
  const lastDay = usual.reduce((last, { ruleDay }) => later(last, ruleDay), through);
  const days = daysOfRule(rule, addDays(lastDay, 31), addDays(since, -31)).filter(
    (day) => !extras.some((extra) => extra.day === day && extra.startTime === rule.startTime),
  );
  const isByMonth = old.weeksOfMonth.length > 0 && rule.weeksOfMonth.length > 0;
  const matches = matchDays(usual, days, ({ ruleDay }, day) => {
    if (!isByMonth) return daysBetween(ruleDay, day) === weekdayOf(day) - weekdayOf(ruleDay) ? 0 : Infinity;
    return day.slice(0, 7) === ruleDay.slice(0, 7) ? Math.abs(weekOfMonth(day) - weekOfMonth(ruleDay)) : Infinity;
  });
  const taken = [...matches.values()];
  const series = { ...old, ...rule, plannedThrough: taken.reduce(later, through) };
  const coming = usual.filter((date) => !isHeld(date) && !hasStarted(date, clock));
  const moves = coming.flatMap((before) => {
    const ruleDay = matches.get(before);
    if (!ruleDay) return [];
    // One that an earlier change left behind has the hours of an older rule, not hours of its own.
    const followed = before.isException ? old : { ...old, ...timingOn(before.day, before) };
    const after = inSeries(following(before, followed, { ruleDay, hours: rule }), series, ruleDay);
    return { before, after: hasStarted(after, clock) ? before : after };
  });
  const free = days.filter((day) => day >= clock.today && day <= series.plannedThrough && !taken.includes(day));
  const dropped = coming.filter((date) => !matches.has(date));
  const byHand = usual.filter(({ day, ruleDay, cancelledAt }) => day !== ruleDay && !cancelledAt).map(startKey);
  const added = free.map((day) => newOccurrence(series, day)).filter((date) => !byHand.includes(startKey(date)));
  return checkCoinciding(dates, { ...NO_CHANGE, series: [series], moves, added, dropped }, language);
}
