import { randomInt } from 'node:crypto';
import speakeasy from 'speakeasy';
import { can, type Scope } from '#platform/access/actor.ts';
import { accessOf } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import type { Account } from './entities/account.ts';
import type { Session } from './entities/session.ts';

const SENSITIVE_SCOPES: Scope[] = [
  'admin:people',
  'admin:medical',
  'admin:screening',
  'admin:giving',
  'admin:pastoral',
  'admin:users',
];

/** Reading private records is enough to need it. */
export async function isTwoFactorRequired(ctx: Context, roleIds: string[]): Promise<boolean> {
  if (!ctx.config.hasPublicAddress) return false;
  const access = await accessOf(ctx, roleIds);
  return SENSITIVE_SCOPES.some((scope) => can(access, scope));
}

export type Proofs = Pick<Session, 'codeProvedAt' | 'passkeyProvedAt'>;

export function owesSecondFactor({ hasTwoFactor }: Pick<Account, 'hasTwoFactor'>, session: Proofs): boolean {
  return hasTwoFactor && !session.codeProvedAt && !session.passkeyProvedAt;
}

const STEP_MS = 30_000;

/** The key that seals each secret. */
export const TOTP_KEY = 'totp-secret';

export const isTotpSecret = (text: string): boolean => /^[A-Z2-7]{32}$/.test(text);

export function newTotpSecret(): string {
  return speakeasy.generateSecret({ length: 20 }).base32;
}

export function enrolmentUrl(secret: string, issuer: string, account: string): string {
  const label = [issuer, account].map((part) => encodeURIComponent(part.replaceAll(':', ' '))).join(':');
  return `otpauth://totp/${label}?secret=${secret}&issuer=${encodeURIComponent(issuer)}`;
}

/** The step that a code belongs to, allowing the phone's clock to be one step off. */
export function stepOfCode(secret: string, code: string, now: Date): number | undefined {
  // speakeasy compares numbers, and would take "12345x" for 012345.
  if (!/^\d{6}$/.test(code)) return undefined;
  const counter = Math.floor(now.getTime() / STEP_MS);
  const match = speakeasy.totp.verifyDelta({ secret, encoding: 'base32', token: code, counter, window: 1 });
  return match && counter + match.delta;
}

const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';
export const RECOVERY_LENGTH = 10;

export const bareCode = (typed: string): string => typed.toLowerCase().replace(/[\s-]/g, '');

export const recoveryDigest = ({ keyring }: Context, code: string): string =>
  keyring.fingerprint('recovery-code', bareCode(code));

export function newRecoveryCode(): string {
  const letters = (): string =>
    Array.from({ length: RECOVERY_LENGTH / 2 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return `${letters()}-${letters()}`;
}
