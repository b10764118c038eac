import { Not } from 'typeorm';
import { beginAppEnrolment, confirmApp, ownAccount, Session } from '#modules/identity';
import { signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { staffErrors } from '../errors.ts';
import { openAdminSession, requireStaffPassword } from './admin-sign-in.ts';

async function requireStaff(ctx: Context): Promise<void> {
  const account = await ownAccount(ctx);
  if (account.roles.length === 0) throw staffErrors.NOT_STAFF();
  if (!ctx.actor.adminSessionId) requireStaffPassword(account);
}

export async function beginEnrolment(ctx: Context, isReplacing: boolean): Promise<{ secret: string; qrCode: string }> {
  await requireStaff(ctx);
  return beginAppEnrolment(ctx, isReplacing);
}

/** The code that enrols the app is also the second factor of a sign-in that was waiting for one. */
export async function confirmEnrolment(
  ctx: Context,
  code: string,
  secret: OptionalString,
): Promise<{ recoveryCodes: string[]; adminToken?: string }> {
  const { accountId, sessionId } = signedInAs(ctx);
  const { adminSessionId = null } = ctx.actor;
  await requireStaff(ctx);
  const recoveryCodes = await confirmApp(ctx, code, secret);
  await ctx.db.query(
    `DELETE FROM admin_session
     WHERE id IS DISTINCT FROM $2 AND session_id IN (SELECT id FROM session WHERE account_id = $1)`,
    [accountId, adminSessionId],
  );
  await ctx.db.update(Session, { accountId, id: Not(sessionId) }, { portalLeftAt: ctx.now });
  return { recoveryCodes, adminToken: adminSessionId ? undefined : await openAdminSession(ctx, sessionId) };
}
