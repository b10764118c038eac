import { MoreThan } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { Challenge, type PendingAccount } from '../entities/challenge.ts';
import { isKnownDevice } from '../known-devices.ts';

/** Each hash has its own salt, so it names one sign-up. */
export const signUpProof = ({ passwordHash }: PendingAccount): string => `sign-up ${passwordHash}`;

/** This device's unconfirmed sign-up with the address, so that a link or code asked for later finishes it too. */
export async function ownSignUp(ctx: Context, address: string): Promise<PendingAccount | undefined> {
  const signUps = await ctx.db
    .createQueryBuilder(Challenge, 'challenge')
    .where({ purpose: 'sign-up', expiresAt: MoreThan(ctx.now) })
    .andWhere(`:address IN (challenge.address, challenge.pending_account ->> 'unverifiedPhone')`, { address })
    .orderBy('challenge.created_at', 'DESC')
    .getMany();
  const own = signUps.find(({ pendingAccount }) => pendingAccount && isKnownDevice(ctx, signUpProof(pendingAccount)));
  if (!own?.pendingAccount) return undefined;
  if (own.address === address) return own.pendingAccount;
  return { ...own.pendingAccount, unverifiedPhone: null, unverifiedEmail: own.address };
}

export function latestSignUp({ db, now }: Context, address: string): Promise<Challenge | null> {
  return db.findOne(Challenge, {
    where: { address, purpose: 'sign-up', expiresAt: MoreThan(now) },
    order: { createdAt: 'DESC' },
  });
}
