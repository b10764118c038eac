import { addDays, daysBetween, weekdayFrom, weekdayOf } from '#platform/time/days.ts';

/** `monthly` keeps the first date's place in its month, as in "first Friday"; `monthlyLast` is "last Friday". */
export const REPEATS = ['once', 'weekly', 'everyOtherWeek', 'monthly', 'monthlyLast'] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Rule {
  day: string;
  repeat: Repeat;
  until: string | null;
  weeksOfMonth?: number[];
}

export const isMonthly = (repeat: Repeat): boolean => repeat === 'monthly' || repeat === 'monthlyLast';

/** Most months have no fifth Friday, and whoever picks one means the last. */
export function repeatFrom(day: string, repeat: Repeat): Repeat {
  return repeat === 'monthly' && weekOfMonth(day) === 5 ? 'monthlyLast' : repeat;
}

export function weekOfMonth(day: string): number {
  return Math.ceil(Number(day.slice(8)) / 7);
}

export function isLastOfMonth(day: string): boolean {
  return addDays(day, 7).slice(5, 7) !== day.slice(5, 7);
}

/** Every rule keeps to one weekday, so each is a choice among the weeks. */
const FALLS_ON: Record<Repeat, (first: string, day: string) => boolean> = {
  once: (first, day) => day === first,
  weekly: () => true,
  everyOtherWeek: (first, day) => daysBetween(first, day) % 14 === 0,
  monthly: (first, day) => weekOfMonth(day) === weekOfMonth(first),
  monthlyLast: (_, day) => isLastOfMonth(day),
};

/** The rule's days between two days. Given an earlier `from`, its pattern is continued backwards. */
export function daysOfRule(rule: Rule, through: string, from = rule.day): string[] {
  const { day: first, repeat, until, weeksOfMonth = [] } = rule;
  const last = until && until < through ? until : through;
  const days: string[] = [];
  for (let day = weekdayFrom(from, weekdayOf(first)); day <= last; day = addDays(day, 7)) {
    const isItsWeek = weeksOfMonth.length === 0 || weeksOfMonth.includes(weekOfMonth(day));
    if (isItsWeek && FALLS_ON[repeat](first, day)) days.push(day);
  }
  return days;
}

/** Gives each item a day of its own, the closest pairs first. An infinite distance rules a pair out. */
export function matchDays<Item>(
  items: Item[],
  days: string[],
  distance: (item: Item, day: string) => number,
): Map<Item, string> {
  const pairs = items.flatMap((item) => days.map((day) => ({ item, day, apart: distance(item, day) })));
  const [matches, free] = [new Map<Item, string>(), new Set(days)];
  for (const { item, day } of pairs.filter(({ apart }) => apart < Infinity).sort((a, b) => a.apart - b.apart)) {
    if (!matches.has(item) && free.delete(day)) matches.set(item, day);
  }
  return matches;
}
