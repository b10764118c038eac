import type { Context } from '#platform/context.ts';
import { line, optional, phoneNumber, readFields } from '#platform/input.ts';
import { addressColumn, isByPhone, readAddress, type GivenAddress } from '../address.ts';
import { identityErrors } from '../errors.ts';
import { rememberDevice } from '../known-devices.ts';
import { asUsername } from '../names.ts';
import type { NewPassword } from '../passwords.ts';
import { accountAt, languageAt } from '../queries/accounts.ts';
import { WORDINGS } from '../templates.ts';
import { sendChallenge } from './challenges.ts';
import { spendCodeAllowance } from './code-allowance.ts';
import { signUpProof } from './pending-sign-up.ts';
import { acceptPassword } from './staff-passwords.ts';

type SignUpInput = GivenAddress & NewPassword & { fullName: string; username?: string | null };

function requireDetails(input: SignUpInput): void {
  const addressField = isByPhone(input) ? 'phone' : 'email';
  const missing = (['fullName', addressField, 'password'] as const).find((name) => !input[name]?.trim());
  if (!missing) return;
  throw isByPhone(input)
    ? identityErrors.PHONE_SIGN_UP_DETAILS_REQUIRED(missing)
    : identityErrors.SIGN_UP_DETAILS_REQUIRED(missing);
}

/** Answers alike whether or not the address has an account; only its owner learns which. */
export async function signUp(ctx: Context, input: SignUpInput): Promise<string> {
  requireDetails(input);
  const address = readAddress(input);
  const { fullName, username, phone } = readFields(input, {
    fullName: line(120),
    username: optional(line(120)),
    phone: optional(phoneNumber),
  });
  const password = await acceptPassword(ctx, input, { roles: [], fullName, phone, ...addressColumn(address) });
  await spendCodeAllowance(ctx, address);
  const existing = await accountAt(ctx, address);
  const pendingAccount = {
    ...password,
    fullName,
    displayName: fullName,
    username: asUsername(username ?? fullName),
    unverifiedPhone: phone === address ? null : phone,
  };
  rememberDevice(ctx, signUpProof(pendingAccount));
  const minutes = isByPhone(input) || existing ? 10 : 24 * 60;
  return sendChallenge(
    ctx,
    { purpose: 'sign-up', address, language: await languageAt(ctx, address), minutes, pendingAccount },
    existing ? WORDINGS.alreadySignedUp : WORDINGS.signUp,
  );
}
