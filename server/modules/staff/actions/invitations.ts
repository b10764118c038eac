import { churchDetails } from '#modules/church';
import {
  Account,
  accountAt,
  accountsAt,
  identityErrors,
  soleAccountAt,
  cancelSignInLinks,
  createChallenge,
  officialName,
} from '#modules/identity';
import { sendEmail, withholdQueued } from '#modules/messaging';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, line, optional, readFields, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { Invitation } from '../entities/invitation.ts';
import { staffErrors } from '../errors.ts';
import { INVITATION_MINUTES, rolesWithout, statusOf } from '../queries/invitations.ts';
import { rolesForAudit } from '../queries/roles.ts';
import { INVITATION } from '../templates.ts';
import { changingAccess } from './change-access.ts';
import { changingUser, replaceRoles } from './users.ts';

export interface Invitee {
  email: string;
  fullName?: OptionalString;
  roles?: string[] | null;
  roleIds?: string[] | null;
  language?: Language | null;
}

interface Prepared {
  user: Account;
  link: string;
}

const INVITEE = { email: emailAddress, fullName: optional(line(120)) };

/** Starts the invitation's seven days afresh. An earlier email that has not gone yet never will. */
async function issueLink(
  tx: Context,
  invitation: Partial<Invitation> & { accountId: string },
  isPrinted = false,
): Promise<Prepared> {
  const user = await tx.db.findOneByOrFail(Account, { id: invitation.accountId });
  if (invitation.messageId) await withholdQueued(tx, [invitation.messageId], 'cancelled');
  await tx.db.save(Invitation, { ...invitation, sentAt: tx.now, messageId: null });
  const { link } = await createChallenge(tx, {
    purpose: user.passwordHash && !user.hasShortPassword && !user.hasCommonPassword ? 'sign-in' : 'password',
    address: found(user.email),
    language: user.language,
    minutes: INVITATION_MINUTES,
    ...(isPrinted && { isPrinted, accountId: user.id }),
    landing: user.roles.length > 0 ? '/admin/auth/callback' : '/auth/callback',
  });
  await audit(tx, officialName(user), { roles: await rolesForAudit(tx, user.roles) });
  return { user, link };
}

async function emailLink(tx: Context, { user, link }: Prepared): Promise<Account> {
  const { id: accountId, email, language } = user;
  const content = INVITATION[language]((await churchDetails(tx)).name, link);
  const messageId = await sendEmail(tx, { to: found(email), language }, content);
  await tx.db.update(Invitation, { accountId }, { messageId });
  return user;
}

/** An emailed invitation cannot tell apart those who share the address. The terminal is the way back in, so it must. */
async function invitedAccount(ctx: Context, email: string, isPrinted: boolean): Promise<Account | null> {
  if (!isPrinted) return soleAccountAt(ctx, email, 'email');
  const accounts = await accountsAt(ctx, email);
  const [account, another] = accounts.length > 1 ? accounts.filter(({ roles }) => roles.includes('admin')) : accounts;
  if (accounts.length > 1 && (!account || another)) throw identityErrors.ADDRESS_SHARED('email', { address: email });
  return account ?? null;
}

/** Adds the roles to the address's account, making it if need be, and returns a one-time link into it. */
export function prepareInvitation(ctx: Context, given: Invitee, { isPrinted = false } = {}): Promise<Prepared> {
  const { email, fullName } = readFields(given, INVITEE);
  const roles = [...(given.roles ?? []), ...(given.roleIds ?? [])];
  return changingAccess(ctx, async (outer) => {
    const existing = await invitedAccount(outer, email, isPrinted);
    const language = given.language ?? outer.language;
    const { id: accountId } = existing ?? (await outer.db.save(Account, { email, fullName, language }));
    return changingUser(outer, accountId, async (tx, user) => {
      const earlier = await tx.db.findOneBy(Invitation, { accountId });
      // A second invitation adds to one that still waits, so withdrawing takes back both.
      const stillWaits = earlier && (!user.lastSignInAt || statusOf(tx, earlier, user) === 'open');
      const facts = stillWaits
        ? { ...earlier, roles: [...new Set([...earlier.roles, ...roles])] }
        : { ...earlier, isNewAccount: !existing, roles, earlierRoles: user.roles, earlierApproval: user.approval };
      if (roles.length === 0) await tx.db.update(Account, { id: accountId }, { approval: 'approved' });
      await replaceRoles(tx, user, [...user.roles, ...roles]);
      return issueLink(tx, { ...facts, accountId }, isPrinted);
    });
  });
}

export function inviteUser(ctx: Context, given: Invitee): Promise<Account> {
  return inTransaction(ctx, async (tx) => emailLink(tx, await prepareInvitation(tx, given)));
}

function changeInvitation<Result>(
  ctx: Context,
  id: string,
  change: (tx: Context, invitation: Invitation, user: Account) => Promise<Result>,
): Promise<Result> {
  return changingAccess(ctx, async (outer) => {
    const invitation = await outer.db.findOneBy(Invitation, { id });
    if (!invitation) throw staffErrors.INVITATION_GONE();
    return changingUser(outer, invitation.accountId, (tx, user) => change(tx, invitation, user));
  });
}

export function resendInvitation(ctx: Context, id: string): Promise<Account> {
  return changeInvitation(ctx, id, async (tx, invitation, user) => {
    if (statusOf(tx, invitation, user) === 'accepted') throw staffErrors.INVITATION_ACCEPTED();
    if (user.isDisabled) throw staffErrors.INVITEE_DISABLED();
    return emailLink(tx, await issueLink(tx, invitation));
  });
}

async function cancel(tx: Context, { id, messageId }: Invitation, { email }: Account): Promise<void> {
  if (messageId) await withholdQueued(tx, [messageId], 'cancelled');
  if (email) await cancelSignInLinks(tx, email);
  await tx.db.delete(Invitation, { id });
}

const isUnused = ({ isNewAccount }: Invitation, { lastSignInAt }: Account): boolean => isNewAccount && !lastSignInAt;

/** An account that someone has signed in to stays, without what the invitation gave it. */
async function takeBack(tx: Context, invitation: Invitation, user: Account): Promise<void> {
  await cancel(tx, invitation, user);
  if (isUnused(invitation, user)) return void (await tx.db.delete(Account, { id: user.id }));
  // Only an invitation with no role approves its account. Any other approval was the office's own.
  if (invitation.roles.length === 0 || invitation.isNewAccount)
    await tx.db.update(Account, { id: user.id, approval: 'approved' }, { approval: invitation.earlierApproval });
  await replaceRoles(tx, user, rolesWithout(invitation, user));
}

export function withdrawInvitation(ctx: Context, id: string): Promise<void> {
  return changeInvitation(ctx, id, async (tx, invitation, user) => {
    await takeBack(tx, invitation, user);
    await audit(tx, officialName(user));
  });
}

/** Withdraws it and invites anew. An unused account moves to the new address, keeping any work assigned to it. */
export function correctInvitation(ctx: Context, id: string, given: Invitee): Promise<Account> {
  const { email, fullName } = readFields(given, INVITEE);
  return changeInvitation(ctx, id, async (tx, invitation, user) => {
    const isSameAddress = email === user.email;
    if (!isSameAddress)
      await audit({ ...tx, operation: { name: 'invitationWithdraw', isAudited: false } }, officialName(user));
    if (isUnused(invitation, user) && (isSameAddress || !(await accountAt(tx, email)))) {
      await cancel(tx, invitation, user);
      const details = { email, fullName, language: given.language ?? user.language, roles: [], approval: null };
      await tx.db.update(
        Account,
        { id: user.id },
        { ...details, ...(!isSameAddress && { personId: null, isDisabled: false }) },
      );
      await tx.db.insert(Invitation, { ...invitation, roles: [] });
    } else await takeBack(tx, invitation, user);
    return inviteUser(tx, given);
  });
}
