export const SCOPES = [
  'admin:*',
  'admin:portal',
  'admin:users',
  'admin:settings',
  'admin:audit',
  'admin:health',
  'admin:content',
  'admin:translations',
  'admin:people',
  'admin:medical',
  'admin:screening',
  'admin:inbox',
  'admin:messages',
  'admin:pastoral',
  'admin:moderation',
  'admin:events',
  'admin:groups',
  'admin:giving',
  'admin:store',
] as const;

export type Scope = (typeof SCOPES)[number];

/** The ids of the roles that every site has. Their names and scopes are rows, which administrators edit. */
export const ROLES = [
  'admin',
  'pastor',
  'office',
  'treasurer',
  'editor',
  'moderator',
  'reviewer',
  'translator',
] as const;

export type Role = (typeof ROLES)[number];

export interface Access {
  scopes: readonly Scope[];
  /** Those of `scopes` that only a read-only role gives. A mutation runs without them. */
  readOnlyScopes?: readonly Scope[];
}

export interface Actor extends Access {
  kind: 'guest' | 'member' | 'admin' | 'integrator' | 'system';
  /** As the audit log shows it. */
  name: string;
  accountId?: string;
  sessionId?: string;
  adminSessionId?: string;
  /** An integrator's token. It has an owner, but never acts as their account. */
  apiToken?: { id: string; ownerId: string | null; expiresAt: Date | null };
  /** The church knows the account, so it may read and address other people. */
  isKnown?: boolean;
  /** It signed in by an email or phone that another adult has too, so nothing private to the member may open. */
  isShared?: boolean;
  /** For a guest whose sign-in awaits its second factor: the member that they will become. */
  unproved?: Actor;
}

export const GUEST: Actor = { kind: 'guest', name: 'Guest', scopes: [] };

/** Commands and background jobs. */
export const SYSTEM: Actor = { kind: 'system', name: 'first-faith', scopes: ['admin:*'] };

export function can(actor: Pick<Actor, 'scopes'>, scope: Scope): boolean {
  return actor.scopes.includes('admin:*') || actor.scopes.includes(scope);
}

/** For a query that asks what its caller could change. In a mutation it is the same as `can`. */
export function canChange(access: Access, scope: Scope): boolean {
  return can(access, scope) && !access.readOnlyScopes?.includes(scope);
}

export function changingScopes({ scopes, readOnlyScopes = [] }: Access): Scope[] {
  return scopes.filter((scope) => !readOnlyScopes.includes(scope));
}

/** True when every role of the session is read-only. */
export function changesNothing(access: Access): boolean {
  return Boolean(access.readOnlyScopes?.length) && changingScopes(access).every((scope) => scope === 'admin:portal');
}
