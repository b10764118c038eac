import { randomInt } from 'node:crypto';
import type { Context } from '#platform/context.ts';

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
