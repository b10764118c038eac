import { line, type OptionalString } from '#platform/input.ts';
import { allocate, sum } from '#platform/money/cents.ts';
import { storeErrors } from './errors.ts';

const WHOLE = 100_000n;
const HIGHEST_RATE = 25_000;

/** Reads "7.25", "8,375 %" and the like into thousandths of a percent. */
export function taxRate(given: OptionalString): number {
  const [, whole, fraction = ''] = /^(?=[.,]?\d)(\d{0,2})(?:[.,](\d{0,3})0*)? ?%?$/.exec(line(20)(given)) ?? [];
  const rate = whole === undefined ? NaN : Number(whole + fraction.padEnd(3, '0'));
  if (!(rate <= HIGHEST_RATE)) throw storeErrors.INVALID_TAX_RATE();
  return rate;
}

export const taxPercent = (rate: number): string => String(rate / 1000);

interface Charge {
  cents: number;
  isTaxable: boolean;
}

export interface Totals {
  subtotalCents: number;
  shippingCents: number;
  taxCents: number;
  totalCents: number;
}

/** Tax is rounded once for the whole order, half a cent upward, and then shared out so that no cent is lost. */
export function price(items: Charge[], shipping: Charge, rate: number): Totals & { itemTaxes: number[] } {
  const taxed = [...items, shipping].map(({ cents, isTaxable }) => (isTaxable ? cents : 0));
  const taxCents = Number((BigInt(sum(taxed)) * BigInt(rate) + WHOLE / 2n) / WHOLE);
  const subtotalCents = sum(items.map(({ cents }) => cents));
  return {
    subtotalCents,
    shippingCents: shipping.cents,
    taxCents,
    totalCents: subtotalCents + shipping.cents + taxCents,
    itemTaxes: taxCents === 0 ? items.map(() => 0) : allocate(taxCents, taxed).slice(0, -1),
  };
}
