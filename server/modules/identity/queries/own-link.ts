import type { HistoryScope } from '#modules/people';
import { signedInAs, type Context } from '#platform/context.ts';

export interface OwnLink {
  personId: string | null;
  /** The scopes whose history stays closed to the account until a holder confirms. */
  held: HistoryScope[];
  /** The scopes under which it has what it did itself, but not what others filed under its record's name. */
  unconfirmed: HistoryScope[];
}

/** In one statement, so that an unlink cannot take the holds away from under a link that was just read. */
export async function storedLink(ctx: Context): Promise<OwnLink> {
  const [link] = await ctx.db.query<OwnLink[]>(
    `SELECT person_id AS "personId",
       ARRAY(SELECT DISTINCT scope FROM record_hold WHERE account_id = account.id ORDER BY scope) AS held,
       ARRAY(SELECT DISTINCT scope FROM record_hold WHERE person_id = account.person_id AND kind = 'identity') AS unconfirmed
     FROM account WHERE id = $1`,
    [signedInAs(ctx).accountId],
  );
  return link ?? { personId: null, held: [], unconfirmed: [] };
}
