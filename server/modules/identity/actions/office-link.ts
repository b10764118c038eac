import { can } from '../../../platform/access.ts';
import { audit } from '../../../platform/audit.ts';
import { inTransaction, lockName, type Context } from '../../../platform/context.ts';
import { found } from '../../../platform/errors.ts';
import { personRows, type PersonHandler } from '../../../platform/person-handler.ts';
import { Person, personName } from '../../people/index.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import { officialName } from '../names.ts';
import { link } from './person-link.ts';

/** An account downloads all of its person's record, so staff could otherwise read beyond their scopes. */
function refuseOwnAccount({ actor }: Context, accounts: Account[]): void {
  if (!can(actor, 'admin:*') && accounts.some(({ id }) => id === actor.accountId)) {
    throw identityErrors.OWN_PERSON_LINK();
  }
}

export function linkAccount(ctx: Context, accountId: string, personId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockName(tx, 'recognise-person');
    const account = found(await tx.db.findOneBy(Account, { id: accountId }));
    const person = found(await tx.db.findOneBy(Person, { id: personId }));
    if (account.personId && account.personId !== person.id) throw identityErrors.ACCOUNT_ALREADY_LINKED();
    refuseOwnAccount(tx, [account]);
    await audit(tx, personName(await link(tx, account, person)), { account: officialName(account) });
  });
}

export function unlinkAccount(ctx: Context, accountId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockName(tx, 'recognise-person');
    const account = found(await tx.db.findOneBy(Account, { id: accountId }));
    await tx.db.update(Account, { id: accountId }, { personId: null, isLinkRefused: true });
    await audit(tx, officialName(account));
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
