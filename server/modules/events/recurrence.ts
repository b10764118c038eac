import { addDays, daysBetween } from '#platform/time/days.ts';

/** `monthly` keeps the first date's place in its month, as in "first Friday"; `monthlyLast` is "last Friday". */
export const REPEATS = ['once', 'weekly', 'everyOtherWeek', 'monthly', 'monthlyLast'] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Rule {
  day: string;
  repeat: Repeat;
  until: string | null;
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

export function daysOfRule({ day: first, repeat, until }: Rule, through: string): string[] {
  const last = until && until < through ? until : through;
  const days: string[] = [];
  for (let day = first; day <= last; day = addDays(day, 7)) {
    if (FALLS_ON[repeat](first, day)) days.push(day);
  }
  return days;
}

/**
 * When a rule changes, the old day that each new day takes over from, if any. A series that only shifts keeps its
 * order. Otherwise a day stays where it is, or goes to a new day less than a week away.
 */
export function predecessors(oldDays: string[], newDays: string[], isSameRepeat: boolean): (string | undefined)[] {
  const hasShifted = isSameRepeat && !newDays.some((day) => oldDays.includes(day));
  if (hasShifted) return newDays.map((_, index) => oldDays[index]);
  const free = new Set(oldDays);
  const take = (day: string): string | undefined => (free.delete(day) ? day : undefined);
  const shift = daysBetween(oldDays[0] ?? '', newDays[0] ?? '') || 0;
  const offsets = [0, ...(Math.abs(shift) < 7 ? [-shift] : []), -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];
  const taken: (string | undefined)[] = newDays.map(() => undefined);
  for (const offset of offsets) newDays.forEach((day, index) => (taken[index] ??= take(addDays(day, offset))));
  if (oldDays.length === 1 || newDays.length === 1) taken[0] ??= take(oldDays[0] ?? '');
  return taken;
}
