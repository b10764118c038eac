import speakeasy from 'speakeasy';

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
