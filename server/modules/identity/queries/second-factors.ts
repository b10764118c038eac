import { signedInAs, type Context } from '#platform/context.ts';
import { Passkey } from '../entities/passkey.ts';
import { SecondFactor } from '../entities/second-factor.ts';

export function hasApp({ db }: Context, accountId: string): Promise<boolean> {
  return db.existsBy(SecondFactor, { accountId, isEnrolled: true });
}

export async function recoveryCodesLeft({ db }: Context, accountId: string): Promise<number> {
  return (await db.findOneBy(SecondFactor, { accountId }))?.recoveryDigests.length ?? 0;
}

export function passkeysOf({ db }: Context, accountId: string): Promise<Passkey[]> {
  return db.find(Passkey, { where: { accountId }, order: { createdAt: 'ASC' } });
}

export async function ownFactorKinds(ctx: Context): Promise<string[]> {
  const { accountId } = signedInAs(ctx);
  const has = { app: await hasApp(ctx, accountId), passkey: await ctx.db.existsBy(Passkey, { accountId }) };
  return Object.entries(has).flatMap(([kind, isEnrolled]) => (isEnrolled ? kind : []));
}
