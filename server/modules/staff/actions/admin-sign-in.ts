import { IsNull, MoreThan } from 'typeorm';
import {
  Account,
  accountForPassword,
  accountsAt,
  identityErrors,
  isTwoFactorRequired,
  officialName,
  openSession,
  ownAccount,
  proveWithCode,
  readToken,
  sendChallenge,
  Session,
  signToken,
  spendCodeAllowance,
  STAFF_PASSWORD_LENGTH,
  WORDINGS,
} from '#modules/identity';
import { GUEST } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { randomToken } from '#platform/access/secrets.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { UserError } from '#platform/errors.ts';
import { emailAddress, readFields } from '#platform/input.ts';
import { AdminSession } from '../entities/admin-session.ts';
import { staffErrors } from '../errors.ts';
import { ADMIN_SESSION_MS, adminSessionExpiry } from './admin-session.ts';

const TWO_FACTOR_WAIT_MS = 5 * 60_000;

export interface AdminAccess {
  requiresTwoFactor: boolean;
  requiresEnrolment?: boolean;
  adminToken?: string;
  twoFactorToken?: string;
  accessToken?: string;
}

/** Writes the attempt to the audit log, whichever way it ends. */
async function logged(
  ctx: Context,
  who: string,
  accountId: string | undefined,
  attempt: () => Promise<AdminAccess>,
): Promise<AdminAccess> {
  const record = (outcome: string): Promise<void> =>
    audit({ ...ctx, actor: { ...GUEST, kind: accountId ? 'member' : 'guest', name: who, accountId } }, null, {
      outcome,
    });
  try {
    const access = await attempt();
    const { adminToken, requiresEnrolment } = access;
    await record(adminToken ? 'SIGNED_IN' : requiresEnrolment ? 'ENROLMENT_ASKED' : 'TWO_FACTOR_ASKED');
    return access;
  } catch (error) {
    // Refusals by the rate limit are left out, or a flood of them would fill the log.
    if (error instanceof UserError && !['RATE_LIMITED', 'PASSWORDS_PAUSED'].includes(error.message))
      await record(error.message);
    throw error;
  }
}

export function requireStaffPassword({ hasShortPassword, hasCommonPassword }: Account): void {
  if (hasShortPassword) throw staffErrors.STAFF_PASSWORD_TOO_SHORT(undefined, { minimum: STAFF_PASSWORD_LENGTH });
  if (hasCommonPassword) throw staffErrors.STAFF_PASSWORD_TOO_COMMON();
}

/** Returns the admin token. `authenticateAdmin` refuses it while a second factor is owed. */
export async function openAdminSession(ctx: Context, sessionId: string): Promise<string> {
  const expiresAt = adminSessionExpiry(ctx.now, ctx.now);
  const { id: sid } = await ctx.db.save(AdminSession, { sessionId, openedAt: ctx.now, expiresAt });
  return signToken(ctx, 'admin', { sid });
}

/** A second factor given at sign-in counts for the length of an admin session. */
async function hasGivenFactor({ db, now }: Context, id: string): Promise<boolean> {
  const { codeProvedAt, passkeyProvedAt, portalLeftAt } = await db.findOneByOrFail(Session, { id });
  const since = Math.max(now.getTime() - ADMIN_SESSION_MS, portalLeftAt?.getTime() ?? 0);
  return [codeProvedAt, passkeyProvedAt].some((given) => given !== null && given.getTime() > since);
}

/** Every way of signing in comes through here, so that none can skip a second factor, or enrolling a required one. */
export async function openAdminAccess(ctx: Context, account: Account, sessionId: string): Promise<AdminAccess> {
  requireStaffPassword(account);
  if (!account.hasTwoFactor && (await isTwoFactorRequired(ctx, account.roles))) {
    return { requiresTwoFactor: false, requiresEnrolment: true };
  }
  if (account.hasTwoFactor && !(await hasGivenFactor(ctx, sessionId))) {
    const expiresAt = new Date(ctx.now.getTime() + TWO_FACTOR_WAIT_MS);
    const { id: sid } = await ctx.db.save(AdminSession, { sessionId, expiresAt });
    return { requiresTwoFactor: true, twoFactorToken: signToken(ctx, 'two-factor', { sid }) };
  }
  return { requiresTwoFactor: false, adminToken: await openAdminSession(ctx, sessionId) };
}

/** Of several who share the address, the one with a role. */
async function staffAccountAt(ctx: Context, address: string): Promise<Account | null> {
  const accounts = await accountsAt(ctx, address);
  return accounts.find(({ roles }) => roles.length > 0) ?? accounts[0] ?? null;
}

export async function logInWithPassword(
  ctx: Context,
  given: { email: string; password: string },
): Promise<AdminAccess> {
  if (!given.email.trim() || !given.password) {
    throw identityErrors.EMAIL_AND_PASSWORD_REQUIRED(given.email.trim() ? 'password' : 'email');
  }
  const { email } = readFields(given, { email: emailAddress });
  const known = await staffAccountAt(ctx, email);
  return logged(ctx, known ? officialName(known) : email, known?.id, async () => {
    const account = await accountForPassword(ctx, given);
    if (account.roles.length === 0) throw staffErrors.NOT_STAFF();
    const { accessToken, sessionId } = await openSession(ctx, account, 'password');
    return { ...(await openAdminAccess(ctx, account, sessionId)), accessToken };
  });
}

/** Starts an admin session automatically for a signed-in member who has a role. */
export async function startAdminSession(ctx: Context): Promise<AdminAccess> {
  const account = await ownAccount(ctx);
  if (account.roles.length === 0) throw staffErrors.NOT_STAFF();
  return logged(ctx, ctx.actor.name, account.id, () => openAdminAccess(ctx, account, signedInAs(ctx).sessionId));
}

export async function verifyTwoFactor(ctx: Context, twoFactorToken: string, code: string): Promise<AdminAccess> {
  const id = readToken(ctx, 'two-factor', twoFactorToken)?.sid;
  const waiting =
    id && (await ctx.db.findOneBy(AdminSession, { id, openedAt: IsNull(), expiresAt: MoreThan(ctx.now) }));
  if (!waiting) throw staffErrors.TWO_FACTOR_TIMED_OUT();
  const { accountId } = await ctx.db.findOneByOrFail(Session, { id: waiting.sessionId });
  const account = await ctx.db.findOneByOrFail(Account, { id: accountId });
  return logged(ctx, officialName(account), accountId, async () => {
    await proveWithCode(ctx, { accountId, sessionId: waiting.sessionId }, code);
    await ctx.db.update(AdminSession, { id }, { openedAt: ctx.now, expiresAt: adminSessionExpiry(ctx.now, ctx.now) });
    return { requiresTwoFactor: false, adminToken: signToken(ctx, 'admin', { sid: id }) };
  });
}

/** Answers alike for staff and for anyone else. */
export async function sendAdminLink(ctx: Context, given: { email: string }): Promise<string> {
  if (!given.email.trim()) throw identityErrors.MAGIC_LINK_EMAIL_REQUIRED('email');
  const { email: address } = readFields(given, { email: emailAddress });
  await spendCodeAllowance(ctx, address);
  const account = await staffAccountAt(ctx, address);
  const isStaff = account !== null && account.roles.length > 0 && !account.isDisabled;
  await audit({ ...ctx, actor: { ...GUEST, name: address } }, null, { outcome: isStaff ? 'LINK_SENT' : 'NOT_STAFF' });
  if (!isStaff) return randomToken();
  const request = { purpose: 'sign-in', address, language: account.language, landing: '/admin/auth/callback' } as const;
  return sendChallenge(ctx, request, WORDINGS.signIn);
}
