import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { ageOn } from './birth-dates.ts';
import type { Person } from './entities/person.ts';

const ADULT_AGE = 18;

type Aged = Pick<Person, 'isChild' | 'birthDate'>;

export const isMinor = (age: number | null): boolean => age !== null && age < ADULT_AGE;

/** A birthday with its year decides, since nobody takes the mark of a child off a record at 18. Otherwise the mark does. */
export function countsAsChild({ isChild, birthDate }: Aged, day: string): boolean {
  const age = ageOn(day, birthDate);
  return age === null ? isChild : isMinor(age);
}

/** SQL for the church's day at an instant. */
export const churchDayAt = (instant: string): string =>
  `(SELECT CAST(${instant} AT TIME ZONE time_zone AS date) FROM church)`;

/** `countsAsChild` as an SQL condition on a person's alias. `day` is SQL too. */
export const childCondition = (person: string, day = churchDayAt('now()')): string =>
  `coalesce(CASE WHEN NOT starts_with(${person}.birth_date, '-') THEN ${person}.birth_date COLLATE "C"
     > (SELECT to_char(CAST(${day} AS date) - interval '${ADULT_AGE} years', 'YYYY-MM-DD')) END, ${person}.is_child)`;

export async function isChildToday(ctx: Context, person: Aged): Promise<boolean> {
  return countsAsChild(person, await churchToday(ctx));
}

/** Copies whose `isChild` holds for today, with the adults first and otherwise in the same order. */
export async function adultsFirst<Each extends Aged>(ctx: Context, people: Each[]): Promise<Each[]> {
  const today = await churchToday(ctx);
  return people
    .map((person) => ({ ...person, isChild: countsAsChild(person, today) }))
    .sort((a, b) => Number(a.isChild) - Number(b.isChild));
}
