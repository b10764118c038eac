import { randomUUID } from 'node:crypto';
import type { Actor } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { insertRows } from '#platform/database/insert-rows.ts';
import type { RecordHold, RoutingDetail } from '../entities/record-hold.ts';
import { scopesLackedBy, type HistoryScope } from '../history-scopes.ts';
import { soleHolders, type Routing } from '../queries/routing.ts';

export type Author = Pick<Actor, 'name' | 'scopes'>;
export type NewHold = Pick<RecordHold, 'personId' | 'scope' | 'kind' | 'cause'> & Partial<RecordHold>;

const COLUMNS =
  'created_at, person_id, change_id, scope, kind, cause, value, previous, account_id, changed_by, merged_names';

/** Only statements go by post, or are shared within a household. */
export function scopesThrough(detail: RoutingDetail, scopes: readonly HistoryScope[]): HistoryScope[] {
  return scopes.filter((scope) => detail === 'email' || detail === 'phone' || scope === 'admin:giving');
}

/**
 * Groups each record's holds into one change, together with any identity hold, so that one confirmation releases all.
 * An identity hold shows the treasurer every address and account, so it also absorbs her other pending holds, as it
 * does a pastor's on addresses.
 */
export async function addHolds(tx: Context, author: Pick<Author, 'name'>, holds: NewHold[]): Promise<void> {
  if (holds.length === 0) return;
  const changeIds = new Map(holds.map(({ personId }) => [personId, randomUUID()]));
  // A member may be erasing themselves, so their name is not kept.
  const made = { createdAt: tx.now, changedBy: tx.actor.kind === 'member' ? '' : author.name };
  const rows = holds.map((hold) => ({ ...made, changeId: changeIds.get(hold.personId), ...hold }));
  await tx.db.query(
    `UPDATE record_hold hold SET change_id = latest.change_id, is_refused = false
     FROM unnest($1::uuid[], $2::uuid[], $3::boolean[]) latest (person_id, change_id, is_doubted)
     WHERE hold.person_id = latest.person_id AND (kind IN ('identity', 'spelling') OR scope = 'admin:giving' AND (
       is_doubted OR EXISTS (
         SELECT FROM record_hold WHERE person_id = hold.person_id AND kind = 'identity' AND scope = hold.scope))
       OR scope = 'admin:pastoral' AND kind IN ('email', 'phone') AND EXISTS (
         SELECT FROM record_hold WHERE person_id = hold.person_id AND kind = 'identity' AND scope = hold.scope))`,
    [
      rows.map(({ personId }) => personId),
      rows.map(({ changeId }) => changeId),
      rows.map(({ kind, scope }) => kind === 'identity' && scope === 'admin:giving'),
    ],
  );
  await insertRows(tx, 'record_hold', COLUMNS, rows);
}

/** Releases the hold on an address once a confirmed account has verified it. */
export async function releaseProvedAddresses({ db }: Context, personIds: readonly string[]): Promise<void> {
  await db.query(
    `DELETE FROM record_hold hold USING account
     WHERE hold.person_id = ANY($1) AND hold.kind IN ('email', 'phone') AND account.person_id = hold.person_id
       AND hold.value IN (account.email, account.phone) AND NOT account.is_disabled
       AND NOT EXISTS (SELECT FROM record_hold WHERE account_id = account.id AND scope = hold.scope)`,
    [personIds],
  );
}

/** Removing a shared address from the others, or marking them as children or dead, decides which record it links to. */
export async function newSoleHolders(
  tx: Context,
  author: Author,
  changes: [before: Routing, after: Routing | undefined][],
): Promise<NewHold[]> {
  const contested = changes.flatMap(([before, after]) =>
    (['email', 'phone'] as const).flatMap((detail) => {
      const address = before[detail];
      const stillCounts = after?.[detail] === address && after.isLivingAdult;
      return address && before.isLivingAdult !== stillCounts ? [address] : [];
    }),
  );
  const holders = contested.length > 0 ? await soleHolders(tx, contested) : [];
  return holders.flatMap((holder) =>
    scopesLackedBy(author).map((scope): NewHold => ({ ...holder, scope, kind: 'signIn', cause: 'shared' })),
  );
}
