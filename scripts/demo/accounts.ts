import { randomUUID } from 'node:crypto';
import { Account, ownPerson, protectPassword, STAFF_PASSWORD_LENGTH } from '#modules/identity';
import type { Person } from '#modules/people';
import { ROLES } from '#platform/access/actor.ts';
import { StaffRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';

export const SAMPLE_ROLES = [...ROLES, 'member'] as const;

export const sampleEmail = (role: string): string => `${role}@example.org`;

/** One account for each ready role, all with this password, and a role of the church's own. */
export async function addSampleAccounts({ db, now }: Context, password: string): Promise<void> {
  const stored = await protectPassword({ password }, STAFF_PASSWORD_LENGTH);
  const name = { en: 'Welcome team', es: 'Equipo de bienvenida' };
  await db.insert(StaffRole, { id: randomUUID(), name, scopes: ['admin:inbox', 'admin:events'] });
  for (const role of SAMPLE_ROLES) {
    await db.insert(Account, {
      ...stored,
      email: sampleEmail(role),
      fullName: `Sample ${role.charAt(0).toUpperCase()}${role.slice(1)}`,
      roles: role === 'member' ? [] : [role],
      approval: role === 'member' ? 'approved' : null,
      language: 'en',
      lastSignInAt: now,
      tourCompletionDate: role === 'member' ? null : now,
    });
  }
}

export async function sampleMember(ctx: Context): Promise<{ account: Account; person: Person }> {
  const account = await ctx.db.findOneByOrFail(Account, { email: sampleEmail('member') });
  const actor = { ...ctx.actor, accountId: account.id, sessionId: 'demo' };
  return { account, person: found(await ownPerson({ ...ctx, actor })) };
}
