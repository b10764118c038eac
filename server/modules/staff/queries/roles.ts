import { isReadyRole, rolesAmong, type StaffRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';

export const loadHolderCount = defineLoader(async ({ db }, ids) => {
  const holders = await db.query<{ roles: string[] }[]>("SELECT roles FROM account WHERE roles <> '{}'");
  return ids.map((id) => holders.filter(({ roles }) => roles.includes(id)).length);
});

export const bothNames = ({ name }: StaffRole): string => [...new Set([name.en, name.es])].filter(Boolean).join(' / ');

/** The church's own roles are logged by name, since an entry outlives them. */
export async function rolesForAudit(ctx: Context, ids: string[]): Promise<string[]> {
  return (await rolesAmong(ctx, ids)).map((role) => (isReadyRole(role.id) ? role.id : bothNames(role)));
}
