import { day, type OptionalString, type Validator } from '#platform/input.ts';
import { givingErrors } from './errors.ts';

export const FIRST_GIFT_DAY = '1970-01-01';

export const yearOf = (date: string): number => Number(date.slice(0, 4));

/** A check may be dated ahead, but a day past the end of next year is a typo. */
export const lastGiftDay = (now: Date): string => `${now.getUTCFullYear() + 1}-12-31`;

export function giftDay(now: Date): Validator<OptionalString, string> {
  return (given) => {
    const [date, last] = [day(given), lastGiftDay(now)];
    if (date >= FIRST_GIFT_DAY && date <= last) return date;
    throw givingErrors.GIFT_DAY_UNLIKELY(undefined, { first: FIRST_GIFT_DAY, last });
  };
}
