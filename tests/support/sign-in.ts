import speakeasy from 'speakeasy';
import { mutation } from './caller.ts';
import { travel } from './clock.ts';

const SIGNED_IN = 'accessToken needsPassword';
const ADMITTED = 'accessToken adminToken twoFactorToken requiresTwoFactor requiresEnrolment';
const CODE = { requestId: 'String!', code: 'String!' };

export const SIGN_UP = mutation('accountSignUp', { input: 'SignUpInput!' }, 'requestId');
export const PASSWORD_SIGN_IN = mutation('passwordSignIn', { input: 'CredentialsInput!' }, SIGNED_IN);
export const CODE_SEND = mutation('codeSend', { input: 'AddressInput!' }, 'requestId');
export const RESET_SEND = mutation('passwordResetSend', { input: 'AddressInput!' }, 'requestId');
export const CODE_SIGN_IN = mutation('codeSignIn', CODE, SIGNED_IN);
export const LINK_SIGN_IN = mutation('linkSignIn', { token: 'String!', requestId: 'String' }, SIGNED_IN);
export const REFRESH = mutation('sessionRefresh', {}, 'accessToken');
export const PASSWORD_CHANGE = mutation('passwordChange', { input: 'PasswordChangeInput!' });
export const ADMIN_LOGIN = mutation('adminLogin', { email: 'String!', password: 'String!' }, ADMITTED);
export const ADMIN_START = mutation('adminSessionStart', {}, ADMITTED);
export const ADMIN_VERIFY = mutation('adminTwoFactorVerify', { twoFactorToken: 'String!', code: 'String!' }, ADMITTED);
export const VIEWER = '{ viewer { id name initials email phone unverifiedPhone username language roles } }';
export const ADMIN_SESSION =
  '{ adminSession { scopes availableRoles activeRole expiresAt hasTwoFactor recoveryCodesLeft } }';

export const totp = (secret, secondsAhead = 0) =>
  speakeasy.totp({ secret, encoding: 'base32', time: Date.now() / 1000 + secondsAhead });

export const APP_BEGIN = mutation('twoFactorBegin', { isReplacing: 'Boolean' }, 'secret');
export const APP_CONFIRM = mutation(
  'twoFactorConfirm',
  { code: 'String!', secret: 'String' },
  'recoveryCodes adminToken',
);
export const FACTOR_VERIFY = mutation('secondFactorVerify', { code: 'String', passkey: 'JSONObject' });

export async function enrolApp(staff) {
  const { secret } = await staff.mutate(APP_BEGIN);
  return { secret, ...(await staff.mutate(APP_CONFIRM, { code: totp(secret) })) };
}

/** Turns two-factor on, and moves the clock past the code that did it. */
export async function enrolTwoFactor(staff) {
  const { secret, recoveryCodes } = await enrolApp(staff);
  travel({ seconds: 60 });
  return { secret, recoveryCodes };
}
