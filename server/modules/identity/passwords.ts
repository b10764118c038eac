import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '#platform/access/secrets.ts';
import { commonErrors } from '#platform/errors.ts';
import type { OptionalString } from '#platform/input.ts';
import type { Account } from './entities/account.ts';
import { identityErrors } from './errors.ts';

const MEMBER_PASSWORD_LENGTH = 6;
export const STAFF_PASSWORD_LENGTH = 12;
const LONGEST_PASSWORD = 256;

export interface NewPassword {
  password: string;
  passwordConfirmation?: OptionalString;
}

export type StoredPassword = Pick<Account, 'passwordHash' | 'hasShortPassword'>;

export function minimumPasswordLength({ roles }: Pick<Account, 'roles'>): number {
  return roles.length > 0 ? STAFF_PASSWORD_LENGTH : MEMBER_PASSWORD_LENGTH;
}

export async function protectPassword(given: NewPassword, minimum: number): Promise<StoredPassword> {
  // Keyboards encode an accented letter in different ways.
  const password = given.password.normalize('NFKC');
  const { length } = [...password];
  if ((given.passwordConfirmation?.normalize('NFKC') ?? password) !== password) {
    throw identityErrors.PASSWORDS_DIFFER('passwordConfirmation');
  }
  if (length < minimum) throw identityErrors.PASSWORD_TOO_SHORT('password', { minimum });
  if (length > LONGEST_PASSWORD) throw commonErrors.TOO_LONG('password', { limit: LONGEST_PASSWORD });
  return { passwordHash: await hash(password), hasShortPassword: length < STAFF_PASSWORD_LENGTH };
}

let decoyHash: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that timing does not tell who has an account. */
export async function matchesPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoyHash ??= hash(randomToken());
  return verify(passwordHash ?? (await decoyHash), password.normalize('NFKC'));
}
