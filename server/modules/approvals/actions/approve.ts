import { Account, knownAmong, officialName } from '#modules/identity';
import { notify, type Notification } from '#modules/notices';
import { Person } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { rolesVouch } from '#platform/access/roles.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { approvalErrors } from '../errors.ts';

const APPROVED: Notification = {
  topic: 'account',
  title: { en: 'The church has confirmed your account', es: 'La iglesia confirmó su cuenta' },
  details: {
    en: ['Welcome! The directory, the discussions and the prayers for members are now open to you.'],
    es: ['¡Le damos la bienvenida! Ya puede ver el directorio, las conversaciones y las peticiones para miembros.'],
  },
  path: '/community',
};

function lockAccount({ db }: Context, id: string): Promise<Account | null> {
  return db.findOne(Account, { where: { id }, lock: { mode: 'for_no_key_update' } });
}

/** Notifies the accounts that the change approves, unless they made it themselves. */
async function welcoming(tx: Context, accountIds: string[], change: () => Promise<unknown>): Promise<void> {
  const before = await knownAmong(tx, accountIds);
  await change();
  const welcomed = (await knownAmong(tx, accountIds)).filter((id) => !before.includes(id) && id !== tx.actor.accountId);
  if (welcomed.length > 0) await notify(tx, { accountIds: welcomed }, APPROVED);
}

function approve(tx: Context, { id }: Account): Promise<void> {
  return welcoming(tx, [id], () => tx.db.update(Account, { id }, { approval: 'approved' }));
}

export function approveAccount(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const account = found(await lockAccount(tx, id));
    await approve(tx, account);
    await audit(tx, officialName(account));
  });
}

/** Also undoes an approval, however it came about. Only the office can lift it. */
export function declineAccount(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const account = found(await lockAccount(tx, id));
    if (await rolesVouch(tx, account.roles)) throw approvalErrors.APPROVAL_HAS_ROLE();
    await tx.db.update(Account, { id }, { approval: 'declined' });
    await audit(tx, officialName(account));
  });
}

/** For whoever comes by the church's code or invitation. False, and nothing changes, if the office declined them. */
export async function vouchFor(tx: Context, accountId: string): Promise<boolean> {
  const account = found(await lockAccount(tx, accountId));
  if (account.approval === 'declined' && !(await rolesVouch(tx, account.roles))) return false;
  await approve(tx, account);
  return true;
}

/** For someone whom a leader or the office takes into a group. It also holds for an account that they make later. */
export async function approvePerson(tx: Context, personId: string): Promise<void> {
  const accountIds = (await tx.db.findBy(Account, { personId })).map(({ id }) => id);
  await welcoming(tx, accountIds, () => tx.db.update(Person, { id: personId }, { isApproved: true }));
}
