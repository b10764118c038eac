import { audit } from '../../../platform/audit.ts';
import { inTransaction, lockName, type Context } from '../../../platform/context.ts';
import { emailAddress, line, readFields, type Typed } from '../../../platform/input.ts';
import { isSameSecret } from '../../../platform/secrets.ts';
import * as identity from '../../identity/index.ts';
import { staffErrors } from '../errors.ts';
import { admit, type Admission } from './admin-sign-in.ts';

const LINK_LIFETIME_MS = 7 * 24 * 60 * 60_000;

export interface FirstAdmin {
  token: string;
  fullName: string;
  email: string;
  password: string;
  passwordConfirmation?: Typed;
}

function setupToken({ keyring }: Context, expiry: string): string {
  return `${expiry}.${keyring.sign('setup-link', expiry)}`;
}

export async function printSetupLink(ctx: Context): Promise<void> {
  if ((await identity.countSuperAdmins(ctx)) > 0) return;
  const token = setupToken(ctx, (ctx.now.getTime() + LINK_LIFETIME_MS).toString(36));
  ctx.print(`Create the first admin with this one-time link:\n  ${ctx.config.publicUrl}/admin/setup#token=${token}\n`);
}

/** The link works once because the last super admin can never be removed. */
export async function isSetupOpen(ctx: Context, token: string): Promise<boolean> {
  const [expiry = ''] = token.split('.');
  const isGenuine = isSameSecret(token, setupToken(ctx, expiry)) && parseInt(expiry, 36) > ctx.now.getTime();
  return isGenuine && (await identity.countSuperAdmins(ctx)) === 0;
}

export async function createFirstAdmin(ctx: Context, input: FirstAdmin): Promise<Admission> {
  return inTransaction(ctx, async (tx) => {
    await lockName(tx, 'staff-access');
    if (!(await isSetupOpen(tx, input.token))) throw staffErrors.SETUP_LINK_EXPIRED();
    const details = readFields(input, { fullName: line(120), email: emailAddress });
    const password = await identity.acceptPassword(tx, input, { ...details, roles: ['admin'] });
    const existing = await identity.accountAt(tx, details.email);
    if (existing) await tx.db.delete(identity.Session, { accountId: existing.id });
    // Whoever had the address before may have left a passkey on it.
    if (existing && !existing.hasTwoFactor) await identity.removeAllFactors(tx, existing);
    const account = await tx.db.save(identity.Account, {
      ...existing,
      ...details,
      ...password,
      roles: ['admin'],
      isDisabled: false,
      language: tx.language,
    });
    const name = identity.officialName(account);
    await audit({ ...tx, actor: { kind: 'admin', name, scopes: [], accountId: account.id } }, name);
    const { accessToken, sessionId } = await identity.openSession(tx, account, 'password');
    return { ...(await admit(tx, account, sessionId)), accessToken };
  });
}
