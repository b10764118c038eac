import type { Context } from '#platform/context.ts';
import type { Household } from '../entities/household.ts';
import type { RoutingDetail } from '../entities/record-hold.ts';
import type { HistoryScope } from '../history-scopes.ts';
import { allHandlers } from './handlers.ts';

/** An SQL condition: the link of the account with this alias opens its record's history under the scope. */
export function linkIsVouched(account: string, scope: HistoryScope): string {
  return `NOT EXISTS (SELECT FROM record_hold WHERE account_id = ${account}.id AND scope = '${scope}')`;
}

/** SQL for the person of the account `accountId`, or null while the link is held for the scope. */
export function vouchedPersonId(accountId: string, scope: HistoryScope): string {
  return `(SELECT person_id FROM account linked WHERE linked.id = ${accountId} AND ${linkIsVouched('linked', scope)})`;
}

/** An SQL condition: this detail of the row `person` may carry history under the scope. */
export function detailIsVouched(detail: RoutingDetail, scope: HistoryScope): string {
  return `NOT EXISTS (SELECT FROM record_hold WHERE person_id = person.id AND kind = '${detail}' AND scope = '${scope}')`;
}

/** An SQL condition: some module has rows under the scope for the person `personId`. */
export function hasHistory(ctx: Context, scope: HistoryScope, personId: string): string {
  const columns = allHandlers(ctx).flatMap((handler) => (handler.scope === scope ? handler.columns : []));
  const checks = columns.map((column) => `EXISTS (SELECT FROM ${column.split('.')[0]} WHERE ${column} = ${personId})`);
  return `(${checks.join(' OR ') || 'FALSE'})`;
}

/** Where a person's history may be sent. A held address is null. */
export interface VouchedContact {
  id: string;
  email: string | null;
  phone: string | null;
  home: Pick<Household, 'street' | 'city' | 'region' | 'postalCode'> | null;
  held: RoutingDetail[];
}

/** In one statement, so that an address cannot slip between its own reading and that of its hold. */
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
