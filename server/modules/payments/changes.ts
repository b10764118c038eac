import { isDeepStrictEqual } from 'node:util';

export function differs<Row extends object>(row: Row, facts: Partial<Row>): boolean {
  return Object.entries(facts).some(([name, value]) => !isDeepStrictEqual(row[name as keyof Row], value));
}

const MOST_ROUNDS = 8;

/** Repeats a read from Stripe until it is saved with no other save in between, so a state never goes backward. */
export async function untilSaved(round: () => Promise<boolean>): Promise<void> {
  for (let count = 0; count < MOST_ROUNDS; count += 1) if (await round()) return;
  throw new Error('The row kept changing while it was read from Stripe');
}
