import { Any } from 'typeorm';
import {
  HISTORY_SCOPES,
  NAMED_SCOPES,
  Person,
  personName,
  RecordHold,
  releaseProvedAddresses,
  revisePerson,
} from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { confirmableScopes } from '../queries/record-changes.ts';

/** Decides under the caller's own scopes only, so nobody opens more than they can see themselves. */
function decide(
  ctx: Context,
  changeId: string,
  act: (tx: Context, holds: RecordHold[], personId: string) => Promise<void>,
): Promise<void> {
  const scopes = confirmableScopes(ctx);
  return inTransaction(ctx, async (tx) => {
    // A sign-in that is copying one of these holds finishes first.
    await advisoryLock(tx, 'recognise-person');
    const holds = isId(changeId) ? await tx.db.findBy(RecordHold, { changeId, scope: Any(scopes) }) : [];
    if (!holds[0]) throw identityErrors.RECORD_CHANGE_GONE();
    const person = await tx.db.findOneOrFail(Person, { where: { id: holds[0].personId }, withDeleted: true });
    await act(tx, holds, person.id);
    // A name or an address alone waits only for someone with a history, which the log's readers may not know.
    const subject = holds.some(({ accountId }) => accountId) ? personName(person) : null;
    await audit(tx, subject, { scopes: [...new Set(holds.map(({ scope }) => scope))].sort() });
  });
}

export function confirmRecordChange(ctx: Context, changeId: string): Promise<void> {
  return decide(ctx, changeId, async (tx, holds, personId) => {
    await tx.db.delete(RecordHold, { id: Any(holds.map(({ id }) => id)) });
    await releaseProvedAddresses(tx, [personId]);
  });
}

/** Undoes what can be undone: an email, a phone, a link. The rest, and all of a merge, stays closed. */
export function refuseRecordChange(ctx: Context, changeId: string): Promise<void> {
  return decide(ctx, changeId, async (tx, holds, personId) => {
    await tx.db.update(RecordHold, { id: Any(holds.map(({ id }) => id)) }, { isRefused: true });
    const undoable = holds.filter(({ cause }) => cause !== 'merge');
    const accountIds = Any(undoable.flatMap(({ accountId }) => accountId ?? []));
    await tx.db.update(Account, { id: accountIds }, { personId: null, isLinkRefused: true });
    await tx.db.delete(RecordHold, { accountId: accountIds });
    const earlier = undoable.flatMap(({ kind, previous }) =>
      kind === 'email' || kind === 'phone' ? [[kind, previous] as const] : [],
    );
    if (earlier.length === 0 || !(await tx.db.existsBy(Person, { id: personId }))) return;
    // The address that comes back was trusted before, so the office need not confirm it in turn.
    const scopes = [
      ...tx.actor.scopes,
      ...HISTORY_SCOPES.filter((scope) => !NAMED_SCOPES.some((named) => named === scope)),
    ];
    await revisePerson(
      { ...tx, actor: { ...tx.actor, scopes } },
      { id: personId, changes: Object.fromEntries(earlier) },
    );
  });
}
