import { can, type Actor, type Scope } from '#platform/access/actor.ts';

/** The scopes that guard a part of a person's history, which admin:people alone does not open. */
export const HISTORY_SCOPES = [
  'admin:giving',
  'admin:pastoral',
  'admin:store',
  'admin:inbox',
  'admin:messages',
  'admin:events',
  'admin:groups',
] as const satisfies Scope[];

export type HistoryScope = (typeof HISTORY_SCOPES)[number];

export function scopesLackedBy(actor: Pick<Actor, 'scopes'>): HistoryScope[] {
  return HISTORY_SCOPES.filter((scope) => !can(actor, scope));
}

/** The histories in which staff record private matters by a person's name, so a change of name is held too. */
export const NAMED_SCOPES = ['admin:giving', 'admin:pastoral'] as const satisfies HistoryScope[];
