import {
  accountsInSession,
  accountIsKnown,
  isTwoFactorRequired,
  officialName,
  ownAccount,
  readToken,
  recoveryCodesLeft,
  Session,
  SESSION_IS_SHARED,
} from '#modules/identity';
import type { Access, Actor, Role } from '#platform/access/actor.ts';
import { audit } from '#platform/access/audit.ts';
import { accessOf, isReadyRole, rolesAmong, type StaffRole } from '#platform/access/roles.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { prime } from '#platform/database/loaders.ts';
import { refusal } from '#platform/errors.ts';
import { AdminSession } from '../entities/admin-session.ts';
import { staffErrors } from '../errors.ts';
import { rolesForAudit } from '../queries/roles.ts';

const HOUR_MS = 60 * 60_000;
export const ADMIN_SESSION_MS = 8 * HOUR_MS;

export interface OwnAdminSession extends Required<Access> {
  name: string;
  staffRoles: StaffRole[];
  activeRoleId: string | null;
  availableRoles: Role[];
  activeRole: Role | null;
  expiresAt: Date;
  latestExpiry: Date;
  hasTwoFactor: boolean;
  recoveryCodesLeft: number;
}

const latestExpiry = (openedAt: Date): Date => new Date(openedAt.getTime() + 24 * HOUR_MS);

/** Eight hours from now, and never more than a day after signing in. */
export function adminSessionExpiry(openedAt: Date, now: Date): Date {
  return new Date(Math.min(now.getTime() + ADMIN_SESSION_MS, latestExpiry(openedAt).getTime()));
}

/** A session narrowed to a role that was since removed keeps only the portal scope, to choose another role. */
async function sessionAccess(ctx: Context, roles: string[], activeRole: string | null): Promise<Required<Access>> {
  if (!activeRole) return accessOf(ctx, roles);
  return roles.includes(activeRole) ? accessOf(ctx, [activeRole]) : { scopes: ['admin:portal'], readOnlyScopes: [] };
}

/** Roles and two-factor are read on every request, so a change takes effect at once, in open sessions too. */
export async function authenticateAdmin(ctx: Context, token: string): Promise<Actor | undefined> {
  const adminSessionId = readToken(ctx, 'admin', token)?.sid;
  if (!adminSessionId) return undefined;
  const {
    entities: [account],
    raw: [opened],
  } = await accountsInSession(ctx)
    .innerJoin(AdminSession, 'admin', 'admin.session_id = session.id')
    .addSelect(['session.id AS "sessionId"', 'admin.active_role AS "activeRole"'])
    .addSelect(accountIsKnown('account'), 'isKnown')
    .andWhere("admin.id = :adminSessionId AND admin.expires_at > :now AND account.roles <> '{}'", {
      adminSessionId,
      now: ctx.now,
    })
    .andWhere(
      '(NOT account.has_two_factor OR session.code_proved_at IS NOT NULL OR session.passkey_proved_at IS NOT NULL)',
    )
    .andWhere(`NOT ${SESSION_IS_SHARED}`)
    .getRawAndEntities<Pick<AdminSession, 'sessionId' | 'activeRole'> & { isKnown: boolean }>();
  if (!account || !opened) return undefined;
  if (!account.hasTwoFactor && (await isTwoFactorRequired(ctx, account.roles))) return undefined;
  prime(ctx, account);
  const { sessionId, activeRole, isKnown } = opened;
  return {
    kind: 'admin',
    name: officialName(account),
    ...(await sessionAccess(ctx, account.roles, activeRole)),
    accountId: account.id,
    sessionId,
    adminSessionId,
    isKnown,
  };
}

function currentSession({ actor, db, language }: Context): Promise<AdminSession> {
  if (!actor.adminSessionId) throw refusal('FORBIDDEN', language);
  return db.findOneByOrFail(AdminSession, { id: actor.adminSessionId });
}

export async function ownAdminSession(ctx: Context): Promise<OwnAdminSession> {
  const { activeRole, expiresAt, openedAt } = await currentSession(ctx);
  const { id, fullName, email, phone, roles, hasTwoFactor } = await ownAccount(ctx);
  return {
    name: fullName ?? email ?? phone ?? '',
    ...(await sessionAccess(ctx, roles, activeRole)),
    staffRoles: await rolesAmong(ctx, roles),
    activeRoleId: activeRole,
    availableRoles: roles.filter(isReadyRole),
    activeRole: activeRole && isReadyRole(activeRole) ? activeRole : null,
    expiresAt,
    latestExpiry: latestExpiry(openedAt ?? ctx.now),
    hasTwoFactor,
    recoveryCodesLeft: await recoveryCodesLeft(ctx, id),
  };
}

export function switchRole(ctx: Context, activeRole: string | null): Promise<OwnAdminSession> {
  return inTransaction(ctx, async (tx) => {
    const { id } = await currentSession(tx);
    if (activeRole && !(await ownAccount(tx)).roles.includes(activeRole)) throw staffErrors.ROLE_NOT_HELD('role');
    await tx.db.update(AdminSession, { id }, { activeRole });
    await audit(tx, null, { roles: await rolesForAudit(tx, activeRole ? [activeRole] : []) });
    return ownAdminSession(tx);
  });
}

export async function extendAdminSession(ctx: Context): Promise<OwnAdminSession> {
  const { id, openedAt } = await currentSession(ctx);
  await ctx.db.update(AdminSession, { id }, { expiresAt: adminSessionExpiry(openedAt ?? ctx.now, ctx.now) });
  return ownAdminSession(ctx);
}

export async function endAdminSession(ctx: Context): Promise<void> {
  const session = await currentSession(ctx);
  await ctx.db.update(Session, { id: session.sessionId }, { portalLeftAt: ctx.now });
  await ctx.db.remove(session);
}
