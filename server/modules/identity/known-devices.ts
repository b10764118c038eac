import { isSameSecret } from '#platform/access/secrets.ts';
import type { Context } from '#platform/context.ts';
import type { Account } from './entities/account.ts';

const COOKIE = 'ff_device';
/** The longest that browsers keep a cookie. */
const LIFETIME_SECONDS = 400 * 24 * 60 * 60;
/** A family may share a tablet. */
const MOST_MARKS = 8;

const markFor = ({ keyring }: Context, proof: string): string => keyring.sign('known-device', proof).slice(0, 22);

const marksOf = ({ requestInfo }: Context): string[] => requestInfo.cookies[COOKIE]?.split('.', MOST_MARKS) ?? [];

/** Derived from the password hash, so a new password forgets every other known device. */
export function signInProof({ id, passwordHash }: Pick<Account, 'id' | 'passwordHash'>): string {
  return `sign-in ${id} ${passwordHash}`;
}

/** Marks the browser as having given this proof. The mark grants no access, only its own allowance of attempts. */
export function rememberDevice(ctx: Context, proof: string): void {
  const marks = [...new Set([markFor(ctx, proof), ...marksOf(ctx)])].filter(Boolean).slice(0, MOST_MARKS);
  ctx.requestInfo.setCookie(COOKIE, marks.join('.'), {
    maxAge: LIFETIME_SECONDS,
    httpOnly: true,
    sameSite: 'strict',
    secure: ctx.config.publicUrl.startsWith('https:'),
    path: '/graphql',
  });
}

export function isKnownDevice(ctx: Context, proof: string): boolean {
  const wanted = markFor(ctx, proof);
  return marksOf(ctx).some((mark) => isSameSecret(mark, wanted));
}
