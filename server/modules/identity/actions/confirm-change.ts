import { Any } from 'typeorm';
import { Person, personName, RecordHold, releaseProvedAddresses } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { identityErrors } from '../errors.ts';
import { confirmableScopes } from '../queries/record-changes.ts';

/** Vouches for a change under the caller's own scopes only, so nobody opens more than they can see themselves. */
export function confirmRecordChange(ctx: Context, changeId: string): Promise<void> {
  const scopes = confirmableScopes(ctx);
  return inTransaction(ctx, async (tx) => {
    // A sign-in that is copying one of these holds finishes first.
    await advisoryLock(tx, 'recognise-person');
    const holds = isId(changeId) ? await tx.db.findBy(RecordHold, { changeId, scope: Any(scopes) }) : [];
    if (!holds[0]) throw identityErrors.RECORD_CHANGE_GONE();
    const person = await tx.db.findOneByOrFail(Person, { id: holds[0].personId });
    await tx.db.delete(RecordHold, { id: Any(holds.map(({ id }) => id)) });
    await releaseProvedAddresses(tx, [person.id]);
    // An address alone waits only for someone with a history, which the log's readers may not know.
    const subject = holds.some(({ accountId }) => accountId) ? personName(person) : null;
    await audit(tx, subject, { scopes: [...new Set(holds.map(({ scope }) => scope))].sort() });
  });
}
