import type { Context } from '#platform/context.ts';
import type { Household } from '../entities/household.ts';
import type { RoutingDetail } from '../entities/record-hold.ts';
import type { HistoryScope } from '../history-scopes.ts';
import { allHandlers } from './handlers.ts';

/** An SQL condition: the account with this alias has a confirmed link to its person for the scope. */
export function linkIsVouched(account: string, scope: HistoryScope): string {
  return `NOT EXISTS (SELECT FROM record_hold WHERE account_id = ${account}.id AND scope = '${scope}')`;
}

/** SQL for the person of the account `accountId`, or null while the link is held for the scope. */
export function vouchedPersonId(accountId: string, scope: HistoryScope): string {
  return `(SELECT person_id FROM account linked WHERE linked.id = ${accountId} AND ${linkIsVouched('linked', scope)})`;
}

/** An SQL condition: this detail of the row `person` has no hold for the scope. */
export function detailIsVouched(detail: RoutingDetail, scope: HistoryScope): string {
  return `NOT EXISTS (SELECT FROM record_hold WHERE person_id = person.id AND kind = '${detail}' AND scope = '${scope}')`;
}

/** An SQL condition: some module has rows under the scope for the person `personId`. */
export function hasHistory(ctx: Context, scope: HistoryScope, personId: string): string {
  const checks = allHandlers(ctx)
    .filter((handler) => handler.scope === scope)
    .flatMap(({ columns, type }) =>
      columns.map((column) => {
        const ofType = type ? ` AND type = '${type}'` : '';
        return `EXISTS (SELECT FROM ${column.split('.')[0]} WHERE ${column} = ${personId}${ofType})`;
      }),
    );
  return `(${checks.join(' OR ') || 'FALSE'})`;
}

/** An SQL condition: the person `personId` has a gift, pledge or joint statement that none of their accounts made. */
export function hasGivingByOthers(personId: string): string {
  return `(EXISTS (SELECT FROM gift WHERE gift.person_id = ${personId}
      AND NOT EXISTS (SELECT FROM account WHERE id = gift.account_id AND person_id = gift.person_id))
    OR EXISTS (SELECT FROM gift_batch_entry WHERE person_id = ${personId})
    OR EXISTS (SELECT FROM pledge WHERE person_id = ${personId})
    OR EXISTS (SELECT FROM statement_choice WHERE person_id = ${personId} AND partner_id IS NOT NULL))`;
}

/**
 * An SQL condition: this `identity` hold blocks something. With an address typed by staff, any gift counts, since a
 * statement would go there. A meeting request counts only if a linked account did not send it.
 */
export function identityIsAwaited(ctx: Context, hold: string): string {
  const personId = `${hold}.person_id`;
  return `CASE WHEN ${hold}.scope = 'admin:pastoral' THEN EXISTS (
      SELECT FROM inbox_item item JOIN account USING (person_id) WHERE person_id = ${personId} AND item.kind = 'meeting'
        AND (item.account_id = account.id OR item.email = account.email OR item.phone = account.phone) IS NOT TRUE)
    WHEN ${hold}.cause = 'signUp' THEN ${hasGivingByOthers(personId)}
    ELSE ${hasHistory(ctx, 'admin:giving', personId)} AND EXISTS (
      SELECT FROM person named WHERE named.id = ${personId} AND (num_nonnulls(email, phone, household_id) > 0
        OR EXISTS (SELECT FROM account WHERE person_id = named.id))) END`;
}

/** Those of the people whose gifts wait for the treasurer to confirm who they are. */
export async function unconfirmedDonors(ctx: Context, personIds: readonly string[]): Promise<Set<string>> {
  const rows = await ctx.db.query<{ id: string }[]>(
    `SELECT person_id AS id FROM record_hold hold
     WHERE person_id = ANY($1) AND kind = 'identity' AND scope = 'admin:giving' AND ${identityIsAwaited(ctx, 'hold')}`,
    [personIds],
  );
  return new Set(rows.map(({ id }) => id));
}

/** Where a person's history may be sent. A held address is null. */
export interface VouchedContact {
  id: string;
  email: string | null;
  phone: string | null;
  home: Pick<Household, 'street' | 'city' | 'region' | 'postalCode'> | null;
  held: RoutingDetail[];
}

/** In one statement, so that an address and its hold are read from the same snapshot. */
export async function vouchedContacts(
  { db }: Context,
  personIds: readonly string[],
  scope: HistoryScope,
): Promise<Map<string, VouchedContact>> {
  const rows = await db.query<VouchedContact[]>(
    `SELECT id, held,
       CASE WHEN 'email' <> ALL(held) THEN email END AS email,
       CASE WHEN 'phone' <> ALL(held) THEN phone END AS phone,
       (SELECT json_build_object('street', street, 'city', city, 'region', region, 'postalCode', postal_code)
        FROM household WHERE id = household_id AND 'postal' <> ALL(held)) AS home
     FROM person, LATERAL (SELECT ARRAY(
       SELECT DISTINCT kind FROM record_hold
       WHERE person_id = person.id AND scope = $2 AND kind <> 'signIn' AND value IS NOT NULL) AS held) holds
     WHERE id = ANY($1)`,
    [personIds, scope],
  );
  return new Map(rows.map((row) => [row.id, row]));
}
