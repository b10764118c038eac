import { Any } from 'typeorm';
import { Account, accountsOfOnePerson, loadAccount } from '#modules/identity';
import { loadPerson } from '#modules/people';
import { signedInAs, type Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Order, type Page, type PageRequest, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { isId } from '#platform/input.ts';
import { PrayerEntry } from '../entities/prayer-entry.ts';
import type { Prayer } from '../entities/prayer.ts';
import { CIRCLE_SHOWN, prayersToRead } from '../visibility.ts';

export const NEWEST: Order = { by: 'prayer.serial', descending: true };

export const WALL_VIEWS = {
  all: 'TRUE',
  urgent: 'prayer.is_urgent AND prayer.answered_on IS NULL',
  answered: 'prayer.answered_on IS NOT NULL',
};

interface WallArgs extends SearchRequest {
  view: keyof typeof WALL_VIEWS;
  groupId?: string | null;
}

export function listWall(ctx: Context, args: WallArgs): Promise<Page<Prayer>> {
  const query = prayersToRead(ctx).andWhere(`${CIRCLE_SHOWN} <> 'pastors'`).andWhere(WALL_VIEWS[args.view]);
  if (args.groupId) query.andWhere(`${CIRCLE_SHOWN} = CAST(CAST(:groupId AS uuid) AS text)`, { groupId: args.groupId });
  return paginate(matchingWords(query, ['prayer.body', 'prayer.translation'], args.search), args, NEWEST);
}

export function listOwnPrayers(ctx: Context, page: PageRequest): Promise<Page<Prayer>> {
  return paginate(prayersToRead(ctx).andWhere({ authorId: signedInAs(ctx).accountId }), page, NEWEST);
}

export async function findPrayer(ctx: Context, id: string): Promise<Prayer | null> {
  return isId(id) ? prayersToRead(ctx).andWhere({ id }).getOne() : null;
}

/** Every name shown comes from here or from `askerOf`. An anonymous author stays so in all that they write under their request. */
export async function writerOf(ctx: Context, prayer: Prayer, authorId: string | null): Promise<Account | null> {
  return !authorId || (prayer.isAnonymous && authorId === prayer.authorId) ? null : loadAccount(ctx, authorId);
}

/** A caller has no account, and is shown as one with a name alone would be. */
export async function askerOf(ctx: Context, prayer: Prayer): Promise<Account | null> {
  if (prayer.authorId || prayer.isAnonymous) return writerOf(ctx, prayer, prayer.authorId);
  const person = prayer.personId ? await loadPerson(ctx, prayer.personId) : null;
  const fullName = person ? `${person.firstName} ${person.lastName}`.trim() : prayer.callerName;
  return ctx.db.create(Account, { fullName, roles: [] });
}

export interface Tally {
  count: number;
  hasPrayed: boolean;
}

export const loadTally = defineLoader(async ({ db, actor }, ids): Promise<Tally[]> => {
  const rows = await db.query<(Tally & { id: string })[]>(
    `SELECT prayer_id AS id, count(DISTINCT coalesce(person_id, account_id))::int AS count,
       bool_or(account_id IN ${accountsOfOnePerson('$2')}) AS "hasPrayed"
     FROM intercession JOIN account ON account.id = account_id WHERE prayer_id = ANY($1) GROUP BY prayer_id`,
    [ids, actor.accountId ?? null],
  );
  return ids.map((id) => rows.find((row) => row.id === id) ?? { count: 0, hasPrayed: false });
});

const loadEntries = defineLoader(async ({ db }, ids) => {
  const entries = await db.find(PrayerEntry, { where: { prayerId: Any(ids) }, order: { serial: 'ASC' } });
  return ids.map((id) => entries.filter(({ prayerId }) => prayerId === id));
});

export type ShownEntry = PrayerEntry & { prayer: Prayer };

export async function entriesOf(
  ctx: Context,
  prayer: Prayer,
  isAllowed: (entry: PrayerEntry) => boolean | Promise<boolean>,
): Promise<ShownEntry[]> {
  const entries = await loadEntries(ctx, prayer.id);
  const allowed = await Promise.all(entries.map(async (entry) => isAllowed(entry)));
  return entries.filter((_, index) => allowed[index]).map((entry) => ({ ...entry, prayer }));
}

/** Without their requests, which may since have been closed to the writer. */
export function listOwnEncouragements(ctx: Context, page: PageRequest): Promise<Page<PrayerEntry>> {
  const own = { authorId: signedInAs(ctx).accountId, kind: 'encouragement' };
  return paginate(ctx.db.createQueryBuilder(PrayerEntry, 'entry').where(own), page, {
    by: 'entry.serial',
    descending: true,
  });
}
