import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import type { Person } from '../entities/person.ts';
import type { HistoryScope } from '../history-scopes.ts';

type Detail = 'email' | 'phone';
type Addresses = Record<Detail, string | null>;

export interface ReplyContact extends Addresses, Pick<Person, 'language'> {
  /** The record has these, but they wait for confirmation, so they are null here. */
  held: Detail[];
  /** A home phone that never agreed to texts. */
  isHomePhone: boolean;
}

type Row = Addresses &
  Pick<Person, 'id' | 'language'> &
  Pick<ReplyContact, 'isHomePhone'> & { holds: { scope: HistoryScope; kind: string }[] };

const loadWithHolds = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<Row[]>(
    `SELECT id, email, phone, language, coalesce((SELECT json_agg(json_build_object('scope', scope, 'kind', kind))
       FROM record_hold WHERE person_id = person.id AND kind IN ('email', 'phone', 'identity')), '[]') AS holds,
       (phone_kind = 'home' AND NOT wants_texts) IS TRUE AS "isHomePhone"
     FROM person WHERE id = ANY($1)`,
    [ids],
  );
  return ids.map((id) => rows.find((row) => row.id === id));
});

/**
 * Where staff may now write to a person about a matter under `scope`. Whoever chose the name of an unconfirmed record
 * chose its addresses too, so those are held as well. An address that the person `gave` for this matter never is.
 */
export async function replyContact(
  ctx: Context,
  personId: string,
  scope: HistoryScope,
  gave?: Addresses,
): Promise<ReplyContact | null> {
  const row = await loadWithHolds(ctx, personId);
  if (!row) return null;
  const kinds = row.holds.flatMap((hold) => (hold.scope === scope ? hold.kind : []));
  const held = (['email', 'phone'] as const).filter(
    (detail) => row[detail] && row[detail] !== gave?.[detail] && (kinds.includes(detail) || kinds.includes('identity')),
  );
  const free = (detail: Detail): string | null => (held.includes(detail) ? null : row[detail]);
  return { email: free('email'), phone: free('phone'), language: row.language, held, isHomePhone: row.isHomePhone };
}

/** An SQL condition: this hold keeps an address from the answer to an open inbox item or a phoned-in prayer. */
export function replyIsAwaited(hold: string): string {
  const blocks = (given: (detail: Detail) => string): string =>
    (['email', 'phone'] as const)
      .map(
        (detail) =>
          `${hold}.kind IN ('${detail}', 'identity') AND nullif(addressee.${detail}, ${given(detail)}) IS NOT NULL`,
      )
      .join(' OR ');
  // An import holds thousands of records, and this set rules out nearly all of them at once.
  const addressees = `SELECT person_id FROM inbox_item WHERE status IN ('new', 'inProgress') AND person_id IS NOT NULL
    UNION ALL SELECT person_id FROM prayer WHERE person_id IS NOT NULL`;
  return `(${hold}.scope IN ('admin:inbox', 'admin:pastoral') AND ${hold}.person_id IN (${addressees}) AND EXISTS (
    SELECT FROM person addressee WHERE addressee.id = ${hold}.person_id AND (
      EXISTS (SELECT FROM inbox_item item WHERE item.person_id = addressee.id AND item.status IN ('new', 'inProgress')
        AND item.is_confidential = (${hold}.scope = 'admin:pastoral') AND (${blocks((detail) => `item.${detail}`)}))
      OR ${hold}.scope = 'admin:pastoral' AND (${blocks(() => 'NULL')}) AND EXISTS (
        SELECT FROM prayer WHERE prayer.person_id = addressee.id AND NOT is_anonymous AND NOT is_followed_up
          AND (audience <> 'group' OR is_shared_with_pastors)))))`;
}
