import type { Context } from '#platform/context.ts';
import type { PersonHandler } from '#platform/person-handler.ts';
import { accountIsKnown, recordIsKnown } from '../queries/known-accounts.ts';

async function awaitApproval({ db }: Context, personIds: string[]): Promise<void> {
  await db.query(
    `UPDATE account SET approval = 'awaited'
     WHERE person_id = ANY($1) AND approval IS NULL AND NOT ${accountIsKnown('account')}`,
    [personIds],
  );
}

/**
 * Anyone can sign up under a member's name, and a name is all that a merge or an import may go by, so neither makes an
 * account known. It must run before the accounts are moved to the merged record.
 */
export const namesakes: PersonHandler = {
  columns: [],
  export: () => Promise.resolve({}),
  erase: () => Promise.resolve(),
  async merge(tx, fromId, intoId) {
    const sides = [fromId, intoId];
    const known = await tx.db.query<unknown[]>(
      `SELECT 1 FROM person WHERE id = ANY($1) AND ${recordIsKnown('person')}`,
      [sides],
    );
    if (known.length > 0) await awaitApproval(tx, sides);
  },
  async matchedByName(tx, personIds) {
    await awaitApproval(tx, personIds);
    // Whoever filled in the form may sign up later, and must then be linked by the office.
    await tx.db.query("UPDATE person SET address_trust = 'mixed' WHERE id = ANY($1) AND address_trust = 'form'", [
      personIds,
    ]);
  },
};

/**
 * Staff without a record were given one as a regular attender. Unless someone has set its status since, it must not
 * keep them approved: the role may have gone to a mistyped address.
 */
export async function awaitApprovalAfterRole({ db }: Context, accountId: string): Promise<void> {
  await db.query(
    `UPDATE account SET approval = 'awaited' FROM person
     WHERE account.id = $1 AND approval IS NULL AND person.id = account.person_id
       AND person.status = 'regular' AND NOT person.is_approved AND person.created_at >= account.created_at
       AND NOT EXISTS (SELECT FROM person_milestone WHERE person_id = person.id AND happening->>'kind' = 'status')`,
    [accountId],
  );
}
