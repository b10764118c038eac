import { Not, type SelectQueryBuilder } from 'typeorm';
import { vouchedPersonId } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { placesLeft } from '../capacity.ts';
import { rosterIdOf, Signup, STATUSES } from '../entities/signup.ts';
import type { Roster } from '../roster.ts';

export const ACTIVE = { status: Not('cancelled' as const) };

const ON_ROSTERS = '(date_id = ANY(:ids) OR term_id = ANY(:ids))';

/** Those with places by name, then the waitlist in its order, then the cancelled. */
async function signupsOfEach({ db }: Context, ids: readonly string[]): Promise<Signup[][]> {
  const signups = await db
    .createQueryBuilder(Signup, 'signup')
    .where(ON_ROSTERS, { ids })
    .orderBy(`array_position('{${STATUSES.join()}}', signup.status)`)
    .addOrderBy(`CASE signup.status WHEN 'waitlisted' THEN signup.turn END`)
    .addOrderBy('fold_text(signup.name)')
    .addOrderBy('signup.turn')
    .getMany();
  return ids.map((id) => signups.filter((signup) => rosterIdOf(signup) === id));
}

const loadEverySignup = defineLoader(signupsOfEach);

/** A whole roster, read afresh. */
export async function signupsOf<Row extends Signup>(ctx: Context, rosterId: string): Promise<Row[]> {
  return (await signupsOfEach(ctx, [rosterId.toLowerCase()]))[0] as Row[];
}

export async function activeSignups<Row extends Signup>(ctx: Context, rosterId: string): Promise<Row[]> {
  return (await signupsOf<Row>(ctx, rosterId)).filter(({ status }) => status !== 'cancelled');
}

/** For resolvers. */
export async function loadSignups<Row extends Signup>(
  ctx: Context,
  rosterId: string,
  wanted: Signup['status'],
): Promise<Row[]> {
  return (await loadEverySignup(ctx, rosterId)).filter(({ status }) => status === wanted) as Row[];
}

/** In people, not in sign-ups. */
export interface Tally {
  confirmed: number;
  held: number;
  waitlisted: number;
}

interface Counts extends Tally {
  waitingTurns: number[] | null;
}

const NO_ONE: Counts = { confirmed: 0, held: 0, waitlisted: 0, waitingTurns: null };

async function countsOfEach({ db }: Context, ids: readonly string[]): Promise<Counts[]> {
  const people = (status: string): string =>
    `coalesce(sum(party_size) FILTER (WHERE status = '${status}'), 0)::int AS ${status}`;
  const rows = await db.query<(Counts & { id: string })[]>(
    `SELECT coalesce(date_id, term_id) AS id, ${people('confirmed')}, ${people('held')}, ${people('waitlisted')},
       array_agg(turn ORDER BY turn) FILTER (WHERE status = 'waitlisted') AS "waitingTurns"
     FROM signup WHERE date_id = ANY($1) OR term_id = ANY($1) GROUP BY 1`,
    [ids],
  );
  return ids.map((id) => rows.find((row) => row.id === id) ?? NO_ONE);
}

export const loadTally: Loader<Counts> = defineLoader(countsOfEach);

/** For resolvers. Null when there is no limit. */
export async function loadPlacesLeft(ctx: Context, rosterId: string, capacity: number | null): Promise<number | null> {
  if (capacity === null) return null;
  const { confirmed, held } = await loadTally(ctx, rosterId);
  return placesLeft(capacity, confirmed + held);
}

/** Counted afresh, for use under the roster's lock. */
export async function freePlaces(tx: Context, { id, capacity }: Pick<Roster, 'id' | 'capacity'>): Promise<number> {
  return (await loadPlacesLeft({ ...tx, loaders: new Map() }, id, capacity)) ?? Infinity;
}

export async function waitlistPlace(ctx: Context, signup: Signup): Promise<number | null> {
  if (signup.status !== 'waitlisted') return null;
  return ((await loadTally(ctx, rosterIdOf(signup))).waitingTurns ?? []).indexOf(signup.turn) + 1;
}

/** A member's own, as `signup`: made signed in, or by the office for their record. Never what a guest typed. */
export function ownSignups<Row extends Signup>(
  { db }: Context,
  entity: new () => Row,
  accountId: string,
): SelectQueryBuilder<Row> {
  const ofRecord = `signup.source <> 'guest' AND signup.person_id = ${vouchedPersonId(':accountId', 'admin:events')}`;
  return db
    .createQueryBuilder(entity, 'signup')
    .where(`(signup.account_id = :accountId OR ${ofRecord}) AND signup.status <> 'cancelled'`, { accountId });
}

/** One sign-up for each of those on the rosters, however many of them they are on. */
export function participantsOf({ db }: Context, rosterIds: string[]): Promise<Signup[]> {
  return db
    .createQueryBuilder(Signup, 'signup')
    .distinctOn(['coalesce(signup.person_id, signup.account_id, signup.id)'])
    .where(ON_ROSTERS, { ids: rosterIds })
    .andWhere(ACTIVE)
    .getMany();
}
