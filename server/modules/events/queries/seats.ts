import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import type { Registration } from '../entities/registration.ts';
import type { Occasion } from '../rsvp-terms.ts';

/** All in people, not in RSVPs. */
export interface Tally {
  confirmed: number;
  held: number;
  waitlisted: number;
  checkedIn: number;
}

const NO_ONE: Tally = { confirmed: 0, held: 0, waitlisted: 0, checkedIn: 0 };

async function talliesOf(ctx: Context, dateIds: readonly string[]): Promise<Tally[]> {
  const people = (condition: string): string => `coalesce(sum(party_size) FILTER (WHERE ${condition}), 0)::int`;
  const rows = await ctx.db.query<(Tally & { id: string })[]>(
    `SELECT date_id AS id, ${people("status = 'confirmed'")} AS confirmed, ${people("status = 'held'")} AS held,
       ${people("status = 'waitlisted'")} AS waitlisted,
       ${people("status = 'confirmed' AND checked_in_at IS NOT NULL")} AS "checkedIn"
     FROM event_registration WHERE date_id = ANY($1) GROUP BY date_id`,
    [dateIds],
  );
  return dateIds.map((id) => rows.find((row) => row.id === id) ?? NO_ONE);
}

export const loadTally: Loader<Tally> = defineLoader(talliesOf);

export function seatsLeftOf(capacity: number, { confirmed, held }: Tally): number {
  return Math.max(0, capacity - confirmed - held);
}

/** Counted afresh, for use under the event's lock. */
export async function freeSeats(tx: Context, { event, date }: Occasion): Promise<number> {
  if (event.capacity === null) return Infinity;
  const [tally = NO_ONE] = await talliesOf(tx, [date.id]);
  return seatsLeftOf(event.capacity, tally);
}

const loadWaitingTurns: Loader<number[]> = defineLoader(async ({ db }, dateIds) => {
  const rows = await db.query<{ id: string; turns: number[] }[]>(
    `SELECT date_id AS id, array_agg(turn ORDER BY turn) AS turns FROM event_registration
     WHERE date_id = ANY($1) AND status = 'waitlisted' GROUP BY date_id`,
    [dateIds],
  );
  return dateIds.map((id) => rows.find((row) => row.id === id)?.turns ?? []);
});

export async function waitlistPlace(ctx: Context, { status, dateId, turn }: Registration): Promise<number | null> {
  return status === 'waitlisted' ? (await loadWaitingTurns(ctx, dateId)).indexOf(turn) + 1 : null;
}
