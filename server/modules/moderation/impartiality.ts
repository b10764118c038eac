import { staffWith } from '#modules/identity';
import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { moderationErrors } from './errors.ts';

/** The account behind the caller: an API token stands for its owner. */
export const moderatorId = ({ actor }: Context): string | null => actor.accountId ?? actor.apiToken?.ownerId ?? null;

export const isOwnCase = (ctx: Context, accountId: string | null): boolean =>
  accountId !== null && accountId === moderatorId(ctx);

/** Staff who have signed in. An invitation that was never accepted does not count as another moderator. */
const loadActiveStaff = defineLoader((ctx, scopes) =>
  Promise.all(
    scopes.map(async (scope) => (await staffWith(ctx, scope as Scope)).filter(({ lastSignInAt }) => lastSignInAt)),
  ),
);

export async function hasOtherModerator(
  ctx: Context,
  accountId: string | null,
  scope: Scope = 'admin:moderation',
): Promise<boolean> {
  return (await loadActiveStaff(ctx, scope)).some(({ id }) => id !== accountId);
}

/** Refuses a moderator's decision on her own content, unless she is the church's only moderator. */
export async function requireImpartial(ctx: Context, accountId: string | null, scope?: Scope): Promise<void> {
  if (isOwnCase(ctx, accountId) && (await hasOtherModerator(ctx, accountId, scope))) {
    throw moderationErrors.MODERATION_OWN_CASE();
  }
}
