export const SCOPES = [
  'admin:*',
  'admin:portal',
  'admin:users',
  'admin:settings',
  'admin:audit',
  'admin:health',
  'admin:content',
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

const OFFICE: Scope[] = ['admin:people', 'admin:inbox', 'admin:messages', 'admin:events', 'admin:groups'];

/** Every role also has admin:portal, which opens the portal and the holder's own sign-in page. */
const ROLE_SCOPES = {
  admin: ['admin:*'],
  pastor: [...OFFICE, 'admin:medical', 'admin:screening', 'admin:pastoral', 'admin:moderation', 'admin:content'],
  office: [...OFFICE, 'admin:store'],
  treasurer: ['admin:giving', 'admin:store'],
  editor: ['admin:content', 'admin:events'],
  moderator: ['admin:moderation'],
} satisfies Record<string, Scope[]>;

export type Role = keyof typeof ROLE_SCOPES;
export const ROLES = Object.keys(ROLE_SCOPES) as Role[];

export function scopesOf(roles: readonly Role[]): Scope[] {
  return [...new Set(roles.flatMap((role): Scope[] => ['admin:portal', ...ROLE_SCOPES[role]]))];
}

export interface Actor {
  kind: 'guest' | 'member' | 'admin' | 'integrator' | 'system';
  /** As the audit log shows it. */
  name: string;
  scopes: readonly Scope[];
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
