import type { HistoryScope } from '#modules/people';
import { signedInAs, type Context } from '#platform/context.ts';
import { accountIsKnown, recordIsKnown } from './known-accounts.ts';

export interface OwnLink {
  personId: string | null;
  /** The scopes whose history is hidden from the account until someone with the scope confirms the link. */
  held: HistoryScope[];
  /** The scopes under which the account sees only its own submissions, not what others recorded for its person. */
  unconfirmed: HistoryScope[];
  /** Perhaps only a name, which anyone could have typed, ties the account to a record that the church knows. */
  isByName: boolean;
}

/** In one statement, so that a concurrent unlink cannot remove the holds between reading the link and reading them. */
export async function storedLink(ctx: Context): Promise<OwnLink> {
  const [link] = await ctx.db.query<OwnLink[]>(
    `SELECT person_id AS "personId",
       ARRAY(SELECT DISTINCT scope FROM record_hold WHERE account_id = account.id ORDER BY scope) AS held,
       ARRAY(SELECT DISTINCT scope FROM record_hold WHERE person_id = account.person_id AND kind = 'identity') AS unconfirmed,
       approval IS NOT NULL AND NOT ${accountIsKnown('account')} AND (approval = 'awaited' OR EXISTS (
         SELECT FROM person WHERE person.id = account.person_id AND ${recordIsKnown('person')})) AS "isByName"
     FROM account WHERE id = $1`,
    [signedInAs(ctx).accountId],
  );
  return link ?? { personId: null, held: [], unconfirmed: [], isByName: false };
}
