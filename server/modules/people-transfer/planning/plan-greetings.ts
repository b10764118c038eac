import { greetingIncludes } from '#modules/people';
import type { KnownPerson } from '../queries/people.ts';
import type { Directory } from './match-people.ts';
import type { HouseholdPlan } from './plan-households.ts';

/** Plans to clear each greeting that includes someone who dies or moves out. Returns the ids of those households. */
export function dropGreetings(
  steps: { known?: KnownPerson; values: Partial<KnownPerson> }[],
  plan: HouseholdPlan,
  { households }: Directory,
): Set<string> {
  const updates = new Map(plan.updated.map((update) => [update.row, update]));
  const dropped = new Set<string>();
  for (const { known, values } of steps) {
    if (!known || !(values.householdId ?? values.status === 'deceased')) continue;
    const row = households.get(known.householdId);
    if (!row?.greeting || !greetingIncludes(row.greeting, known)) continue;
    const changes = updates.get(row)?.changes;
    // The file brings a greeting of its own.
    if (changes?.greeting) continue;
    updates.set(row, { row, changes: { ...changes, greeting: null } });
    dropped.add(row.id);
  }
  plan.updated = [...updates.values()];
  return dropped;
}
