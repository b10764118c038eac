import { holdAfterUnlink, holdOfficeLink, Person, personName } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { Account } from '../entities/account.ts';
import { Session } from '../entities/session.ts';
import { identityErrors } from '../errors.ts';
import { officialName } from '../names.ts';
import { link } from './person-link.ts';

/** An account acts as its person, so staff do not choose their own. */
function refuseOwnAccount({ actor }: Context, accounts: Account[]): void {
  if (!can(actor, 'admin:*') && accounts.some(({ id }) => id === actor.accountId)) {
    throw identityErrors.OWN_PERSON_LINK();
  }
}

export function linkAccount(ctx: Context, accountId: string, personId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'recognise-person');
    const account = found(await tx.db.findOneBy(Account, { id: accountId }));
    const person = found(await tx.db.findOneBy(Person, { id: personId }));
    if (account.personId && account.personId !== person.id) throw identityErrors.ACCOUNT_ALREADY_LINKED();
    refuseOwnAccount(tx, [account]);
    await audit(tx, personName(await link(tx, account, person)), { account: officialName(account) });
    if (!account.personId) await holdOfficeLink(tx, person, account);
  });
}

/** `isLost`: someone else has its phone or mailbox, so the account is also signed out and disabled. */
export function unlinkAccount(ctx: Context, accountId: string, isLost: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'recognise-person');
    const account = found(await tx.db.findOneBy(Account, { id: accountId }));
    if (isLost && account.roles.length > 0) throw identityErrors.STAFF_ACCOUNT_NOT_LOST();
    const isDisabled = account.isDisabled || isLost;
    await tx.db.update(Account, { id: accountId }, { personId: null, isLinkRefused: true, isDisabled });
    if (isLost) await tx.db.delete(Session, { accountId });
    const person = account.personId && (await tx.db.findOneBy(Person, { id: account.personId }));
    if (person) await holdAfterUnlink(tx, person, accountId);
    await audit(tx, officialName(account), isLost ? { isLost } : {});
  });
}

const rows = personRows('account', { exported: [], onErase: 'detach' });

export const accountLinks: PersonHandler = {
  ...rows,
  async merge(tx, fromId, intoId) {
    await rows.merge(tx, fromId, intoId);
    refuseOwnAccount(tx, await tx.db.findBy(Account, { personId: intoId }));
  },
};
