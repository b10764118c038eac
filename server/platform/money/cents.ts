import type { ValueTransformer } from 'typeorm';
import { defineErrors } from '#platform/errors.ts';
import { required, type Validator } from '#platform/input.ts';
import { formatDollars } from './dollars.ts';

/** $999,999.99, the most that Stripe charges at once. */
export const MOST_CENTS = 99_999_999;

const errors = defineErrors({
  INVALID_AMOUNT: {
    en: 'Enter an amount in dollars, such as 25 or 1,250.50.',
    es: 'Escriba una cantidad en dólares, como 25 o 1,250.50.',
  },
  AMOUNT_OUT_OF_RANGE: { en: 'Use an amount from {min} to {max}.', es: 'Use una cantidad de {min} a {max}.' },
});

export function amount(min: number, max = MOST_CENTS): Validator<number | null | undefined, number> {
  return (given) => {
    const cents = required(given);
    if (!Number.isSafeInteger(cents) || cents < 0) throw errors.INVALID_AMOUNT();
    if (cents >= min && cents <= max) return cents;
    throw errors.AMOUNT_OUT_OF_RANGE(undefined, { min: formatDollars(min), max: formatDollars(max) });
  };
}

export function sum(amounts: readonly number[]): number {
  return amounts.reduce((total, cents) => total + cents, 0);
}

/** Splits an amount in proportion to the weights. The odd cents go to the largest remainders, so none is lost. */
export function allocate(cents: number, weights: readonly number[]): number[] {
  if (cents < 0) return allocate(-cents, weights).map((share) => 0 - share);
  const whole = BigInt(sum(weights));
  const exact = weights.map((weight) => BigInt(cents) * BigInt(weight));
  const shares = exact.map((product) => Number(product / whole));
  const byRemainder = exact
    .map((product, index) => ({ index, remainder: Number(product % whole) }))
    .sort((a, b) => b.remainder - a.remainder);
  const roundedUp = new Set(byRemainder.slice(0, cents - sum(shares)).map(({ index }) => index));
  return shares.map((share, index) => (roundedUp.has(index) ? share + 1 : share));
}

/** For a `bigint` column of cents, which the driver hands over as text. */
export const wideCents: ValueTransformer = {
  to: (cents: unknown) => cents,
  from: (text: string | null) => (text === null ? null : Number(text)),
};
