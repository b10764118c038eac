import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#platform/money/cents.ts';
import { price, taxPercent, taxRate } from '#server/modules/store/pricing.ts';

const FREE = { cents: 0, isTaxable: false };
const taxable = (cents) => ({ cents, isTaxable: true });

test.each([
  [[200], 7250, 15],
  [[1400], 7250, 102],
  [[199], 7250, 14],
  [[7, 7, 7], 7250, 2],
  [[400], 8375, 34],
])('%j cents at %i thousandths of a percent is taxed %i', (amounts, rate, tax) => {
  expect(price(amounts.map(taxable), FREE, rate).taxCents).toBe(tax);
});

test('the tax is within half a cent of exact, and the lines carry all of it', async () => {
  const charges = fc.array(fc.record({ cents: fc.nat(99_000_000), isTaxable: fc.boolean() }), { minLength: 1 });
  const property = fc.property(charges, fc.nat(100_000), fc.nat(25_000), (items, shipping, rate) => {
    const { taxCents, itemTaxes, totalCents } = price(items, { cents: shipping, isTaxable: false }, rate);
    const exact = sum(items.filter(({ isTaxable }) => isTaxable).map(({ cents }) => cents)) * rate;
    expect(Math.abs(taxCents * 100_000 - exact)).toBeLessThanOrEqual(50_000);
    expect(sum(itemTaxes)).toBe(taxCents);
    expect(itemTaxes.filter((tax, index) => tax > 0 && !items[index].isTaxable)).toEqual([]);
    expect(totalCents).toBe(sum(items.map(({ cents }) => cents)) + shipping + taxCents);
  });
  await fc.assert(property, { seed: 5 });
});

test('every rate reads back as it is shown, and what is no rate is refused', async () => {
  await fc.assert(
    fc.property(fc.nat(25_000), (rate) => taxRate(taxPercent(rate)) === rate),
    { seed: 5 },
  );
  expect(['7.25%', '7,25', ' 7.2500 ', '07.25'].map(taxRate)).toEqual(Array(4).fill(7250));
  for (const typed of ['%', '.', '-1', '7.2501', '26', 'seven'])
    expect(() => taxRate(typed)).toThrow('INVALID_TAX_RATE');
});
