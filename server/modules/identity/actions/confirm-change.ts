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

/** Acts only on holds for the caller's own scopes, so nobody grants access that they lack. */
function decide(
  ctx: Context,
  changeId: string,
  act: (tx: Context, holds: RecordHold[], personId: string) => Promise<void>,
): Promise<void> {
  const scopes = confirmableScopes(ctx);
  return inTransaction(ctx, async (tx) => {
    // Waits for any sign-in that is copying one of these holds.
    await advisoryLock(tx, 'recognise-person');
    const holds = isId(changeId) ? await tx.db.findBy(RecordHold, { changeId, scope: Any(scopes) }) : [];
    if (!holds[0]) throw identityErrors.RECORD_CHANGE_GONE();
    const person = await tx.db.findOneOrFail(Person, { where: { id: holds[0].personId }, withDeleted: true });
    await act(tx, holds, person.id);
    // A held name or address implies that the person has a history, which the audit log must not reveal.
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

/** Reverts an email, a phone or a link. Other changes, and merges, stay held. */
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
    // The restored address was already trusted, so it needs no new confirmation.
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
