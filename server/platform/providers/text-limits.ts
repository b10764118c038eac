import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';

const DAY = 24 * 60;

/** What the whole site sends without staff. Each kind has its own, so that using up one leaves the others. */
export const DAILY_TEXTS = {
  codes: { name: 'code-texts', attempts: 1000, minutes: DAY },
  knownDeviceCodes: { name: 'code-texts-known', attempts: 500, minutes: DAY },
  confirmations: { name: 'form-confirm-texts', attempts: 300, minutes: DAY },
  replies: { name: 'reply-texts', attempts: 1000, minutes: DAY },
  notices: { name: 'notice-texts', attempts: 2000, minutes: DAY },
} satisfies Record<string, RateLimit>;

/** Toll fraud pays abroad and on premium numbers. Much of the Caribbean shares +1, so the prefix alone cannot tell. */
export function isTextable({ config }: Context, number: string): boolean {
  const country = parsePhoneNumberFromString(number)?.country;
  return country !== undefined && config.textCountries.includes(country) && !number.startsWith('+1900');
}
