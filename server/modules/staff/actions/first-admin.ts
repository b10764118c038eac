import {
  acceptPassword,
  Account,
  accountAt,
  countSuperAdmins,
  officialName,
  openSession,
  removeAllFactors,
  Session,
} from '#modules/identity';
import { audit } from '#platform/access/audit.ts';
import { isSameSecret } from '#platform/access/secrets.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { emailAddress, line, readFields, type OptionalString } from '#platform/input.ts';
import { staffErrors } from '../errors.ts';
import { openAdminAccess, type AdminAccess } from './admin-sign-in.ts';

const LINK_LIFETIME_MS = 7 * 24 * 60 * 60_000;

export interface FirstAdmin {
  token: string;
  fullName: string;
  email: string;
  password: string;
  passwordConfirmation?: OptionalString;
}

function setupToken({ keyring }: Context, expiry: string): string {
  return `${expiry}.${keyring.sign('setup-link', expiry)}`;
}

export async function printSetupLink(ctx: Context): Promise<void> {
  if ((await countSuperAdmins(ctx)) > 0) return;
  const token = setupToken(ctx, (ctx.now.getTime() + LINK_LIFETIME_MS).toString(36));
  ctx.print(`Create the first admin with this one-time link:\n  ${ctx.config.publicUrl}/admin/setup#token=${token}\n`);
}

/** The link works once because the last super admin can never be removed. */
export async function isSetupOpen(ctx: Context, token: string): Promise<boolean> {
  const [expiry = ''] = token.split('.');
  const isGenuine = isSameSecret(token, setupToken(ctx, expiry)) && parseInt(expiry, 36) > ctx.now.getTime();
  return isGenuine && (await countSuperAdmins(ctx)) === 0;
}

export async function createFirstAdmin(ctx: Context, input: FirstAdmin): Promise<AdminAccess> {
  return inTransaction(ctx, async (tx) => {
    await advisoryLock(tx, 'staff-access');
    if (!(await isSetupOpen(tx, input.token))) throw staffErrors.SETUP_LINK_EXPIRED();
    const details = readFields(input, { fullName: line(120), email: emailAddress });
    const password = await acceptPassword(tx, input, { ...details, roles: ['admin'] });
    const existing = await accountAt(tx, details.email);
    if (existing) await tx.db.delete(Session, { accountId: existing.id });
    // Whoever had the address before may have left a passkey on it.
    if (existing && !existing.hasTwoFactor) await removeAllFactors(tx, existing);
    const account = await tx.db.save(Account, {
      ...existing,
      ...details,
      ...password,
      roles: ['admin'],
      isDisabled: false,
      language: tx.language,
    });
    const name = officialName(account);
    await audit({ ...tx, actor: { kind: 'admin', name, scopes: [], accountId: account.id } }, name);
    const { accessToken, sessionId } = await openSession(tx, account, 'password');
    return { ...(await openAdminAccess(tx, account, sessionId)), accessToken };
  });
}
