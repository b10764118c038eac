import { Any } from 'typeorm';
import type { Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { Invitation } from '../entities/invitation.ts';

export const INVITATION_MINUTES = 7 * 24 * 60;

export type InvitationStatus = 'open' | 'expired' | 'accepted';

export const loadInvitation = defineLoader(async ({ db }, accountIds) => {
  const invitations = await db.findBy(Invitation, { accountId: Any(accountIds) });
  return accountIds.map((id) => invitations.find(({ accountId }) => accountId === id) ?? null);
});

export const expiryOf = ({ sentAt }: Invitation): Date => new Date(sentAt.getTime() + INVITATION_MINUTES * 60_000);

/** Any sign-in accepts it, with its link or without. */
export function statusOf({ now }: Context, invitation: Invitation, { lastSignInAt }: Account): InvitationStatus {
  if (lastSignInAt && lastSignInAt >= invitation.sentAt) return 'accepted';
  return expiryOf(invitation) <= now ? 'expired' : 'open';
}

/** The roles that withdrawing it leaves. */
export function rolesWithout({ isNewAccount, roles, earlierRoles }: Invitation, user: Account): string[] {
  return isNewAccount ? [] : user.roles.filter((role) => earlierRoles.includes(role) || !roles.includes(role));
}
