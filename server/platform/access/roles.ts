import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { refusal } from '#platform/errors.ts';
import type { Translation } from '#platform/text/translation.ts';
import { can, changingScopes, ROLES, SCOPES, type Access, type Role, type Scope } from './actor.ts';

@Entity('staff_role')
export class StaffRole {
  /** One of `ROLES`, or a UUID for a role that the church made. */
  @PrimaryColumn('text')
  id!: string;

  @Column('timestamptz', { default: () => 'now()' })
  createdAt!: Date;

  @Column('integer', { default: 1 })
  version!: number;

  @Column('jsonb')
  name!: Translation;

  /** Without admin:portal, which every role gives. */
  @Column('text', { array: true })
  scopes!: Scope[];

  @Column('boolean', { default: false })
  isReadOnly!: boolean;
}

export const isReadyRole = (id: string): id is Role => ROLES.some((role) => role === id);

const loadRoles = defineLoader(async ({ db }) => {
  const roles = await db.find(StaffRole, { order: { createdAt: 'ASC', id: 'ASC' } });
  return [
    [
      ...ROLES.flatMap((ready) => roles.filter(({ id }) => id === ready)),
      ...roles.filter(({ id }) => !isReadyRole(id)),
    ],
  ];
});

/** Read once for each request, so an edit takes effect on the next. The ready ones come first. */
export const allRoles = (ctx: Context): Promise<StaffRole[]> => loadRoles(ctx, 'all');

export async function rolesAmong(ctx: Context, ids: readonly string[]): Promise<StaffRole[]> {
  return ids.length === 0 ? [] : (await allRoles(ctx)).filter(({ id }) => ids.includes(id));
}

/** Roles add up. A read-only one adds sight of its scopes, and takes nothing from the others. */
export async function accessOf(ctx: Context, roleIds: readonly string[]): Promise<Required<Access>> {
  const roles = await rolesAmong(ctx, roleIds);
  const seen = roles.flatMap(({ scopes }): Scope[] => ['admin:portal', ...scopes]);
  const changing = { scopes: roles.flatMap(({ scopes, isReadOnly }) => (isReadOnly ? [] : scopes)) };
  const scopes = SCOPES.filter((scope) => seen.includes(scope));
  return { scopes, readOnlyScopes: scopes.filter((scope) => scope !== 'admin:portal' && !can(changing, scope)) };
}

/** The scopes under which these roles may act, and so be notified, be assigned work and own API tokens. */
export async function scopesOf(ctx: Context, roleIds: readonly string[]): Promise<Scope[]> {
  return changingScopes(await accessOf(ctx, roleIds));
}

/** A role makes its holder known to the church, and so shows her its members, unless she only translates. */
export async function rolesVouch(ctx: Context, roleIds: readonly string[]): Promise<boolean> {
  return (await rolesAmong(ctx, roleIds)).some(({ scopes }) => scopes.some((scope) => scope !== 'admin:translations'));
}

/** The same, as an SQL condition on an account's alias. */
export const hasVouchingRole = (account: string): string =>
  `(${account}.roles <> '{}' AND ${account}.roles && ARRAY(SELECT id FROM staff_role WHERE scopes <> '{admin:translations}'))`;

/** For a query that gives a code or link with which its reader could change something. */
export function refuseReadOnly({ actor, language }: Context, scope: Scope): void {
  if (actor.readOnlyScopes?.includes(scope)) throw refusal('FORBIDDEN', language);
}
