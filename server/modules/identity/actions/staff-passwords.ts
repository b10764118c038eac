import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { isCommonPassword } from '../common-passwords.ts';
import { Account } from '../entities/account.ts';
import { identityErrors } from '../errors.ts';
import {
  minimumPasswordLength,
  protectPassword,
  STAFF_PASSWORD_LENGTH,
  type NewPassword,
  type StoredPassword,
} from '../passwords.ts';

type Owner = Pick<Account, 'roles'> & Partial<Pick<Account, 'fullName' | 'email' | 'phone'>>;

export type JudgedPassword = StoredPassword & Pick<Account, 'hasCommonPassword'>;

/** Skips passwords that are too short for staff anyway, which saves loading the list. */
async function isTooCommon(ctx: Context, password: string, { fullName, email, phone }: Owner): Promise<boolean> {
  if ([...password.normalize('NFKC')].length < STAFF_PASSWORD_LENGTH) return false;
  const church = await churchDetails(ctx);
  const known = [
    church.name,
    new URL(ctx.config.publicUrl).hostname,
    fullName,
    email,
    phone,
    phone?.replace(/^\+1(\d{3})(\d{3})/, '($1) $2-'),
  ];
  return isCommonPassword(
    password,
    known.filter((word) => typeof word === 'string'),
  );
}

/** Staff are refused a common password. A member's is only marked, in case they are given a role. */
export async function acceptPassword(ctx: Context, given: NewPassword, owner: Owner): Promise<JudgedPassword> {
  const stored = await protectPassword(given, minimumPasswordLength(owner));
  const hasCommonPassword = await isTooCommon(ctx, given.password, owner);
  if (hasCommonPassword && owner.roles.length > 0) throw identityErrors.PASSWORD_TOO_COMMON('password');
  return { ...stored, hasCommonPassword };
}

/** A hash cannot be checked against the list, so a password that was never checked is checked at its next use. */
export async function checkPasswordStrength(ctx: Context, account: Account, password: string): Promise<Account> {
  if (account.hasCommonPassword !== null) return account;
  const hasCommonPassword = await isTooCommon(ctx, password, account);
  await ctx.db.update(Account, { id: account.id, passwordHash: account.passwordHash ?? '' }, { hasCommonPassword });
  return { ...account, hasCommonPassword };
}
