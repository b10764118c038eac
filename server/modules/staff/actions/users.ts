import { churchDetails } from '#modules/church';
import {
  Account,
  accountAt,
  awaitApprovalAfterRole,
  countSuperAdmins,
  createChallenge,
  officialName,
  removeAllFactors,
  Session,
} from '#modules/identity';
import { sendEmail } from '#modules/messaging';
import { scopesOf, type Role } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, line, optional, readFields, type OptionalString } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { staffErrors } from '../errors.ts';
import { INVITATION } from '../templates.ts';
import { changingAccess, refuseExpiringToken, requireOwnScopes } from './change-access.ts';

const INVITATION_MINUTES = 7 * 24 * 60;

export interface Invitation {
  email: string;
  fullName?: OptionalString;
  roles: Role[];
  language?: Language | null;
}

function changeUser(ctx: Context, id: string, change: (tx: Context, user: Account) => Promise<void>): Promise<Account> {
  return changingAccess(ctx, async (tx) => {
    const user = found(await tx.db.findOneBy(Account, { id }));
    requireOwnScopes(tx, scopesOf(user.roles));
    const superAdmins = await countSuperAdmins(tx);
    await change(tx, user);
    if (superAdmins > 0 && (await countSuperAdmins(tx)) === 0) throw staffErrors.LAST_SUPER_ADMIN();
    return tx.db.findOneByOrFail(Account, { id });
  });
}

export function setRoles(ctx: Context, id: string, given: Role[], basedOn?: Role[] | null): Promise<Account> {
  requireOwnScopes(ctx, scopesOf(given));
  return changeUser(ctx, id, async (tx, user) => {
    const isChanged = (role: Role): boolean => !basedOn || basedOn.includes(role) !== given.includes(role);
    const roles = [...new Set([...given, ...user.roles])].filter((role) =>
      (isChanged(role) ? given : user.roles).includes(role),
    );
    if (roles.some((role) => !user.roles.includes(role))) refuseExpiringToken(tx);
    await tx.db.update(Account, { id }, { roles });
    if (user.roles.length > 0 && roles.length === 0) await awaitApprovalAfterRole(tx, id);
    await audit(tx, officialName(user), { roles });
  });
}

export function setDisabled(ctx: Context, id: string, isDisabled: boolean): Promise<Account> {
  return changeUser(ctx, id, async (tx, user) => {
    if (!isDisabled && user.roles.length > 0) refuseExpiringToken(tx);
    await tx.db.update(Account, { id }, { isDisabled });
    if (isDisabled) await tx.db.delete(Session, { accountId: id });
    await audit(tx, officialName(user));
  });
}

/** For a lost phone. The person is signed out everywhere. */
export function resetTwoFactor(ctx: Context, id: string): Promise<Account> {
  return changeUser(ctx, id, async (tx, user) => {
    if (user.id === (tx.actor.accountId ?? tx.actor.apiToken?.ownerId)) throw staffErrors.OWN_TWO_FACTOR();
    refuseExpiringToken(tx);
    await removeAllFactors(tx, user);
    await tx.db.delete(Session, { accountId: user.id });
    await audit(tx, officialName(user));
  });
}

/** Adds the roles to the address's account, making it if need be, and returns a one-time link into it. */
export function prepareInvitation(ctx: Context, given: Invitation): Promise<{ user: Account; link: string }> {
  const { email, fullName } = readFields(given, { email: emailAddress, fullName: optional(line(120)) });
  return changingAccess(ctx, async (tx) => {
    const account =
      (await accountAt(tx, email)) ??
      (await tx.db.save(Account, { email, fullName, language: given.language ?? tx.language }));
    if (given.roles.length === 0) await tx.db.update(Account, { id: account.id }, { approval: 'approved' });
    const user = await setRoles(tx, account.id, [...account.roles, ...given.roles]);
    const { link } = await createChallenge(tx, {
      purpose: user.passwordHash && !user.hasShortPassword && !user.hasCommonPassword ? 'sign-in' : 'password',
      address: email,
      language: user.language,
      minutes: INVITATION_MINUTES,
      landing: user.roles.length > 0 ? '/admin/auth/callback' : '/auth/callback',
    });
    return { user, link };
  });
}

export function inviteUser(ctx: Context, given: Invitation): Promise<Account> {
  return inTransaction(ctx, async (tx) => {
    const { user, link } = await prepareInvitation(tx, given);
    const { language } = user;
    await sendEmail(
      tx,
      { to: found(user.email), language },
      INVITATION[language]((await churchDetails(tx)).name, link),
    );
    return user;
  });
}
