// No imports: the browser reads and writes amounts with this same file.

const CURRENCY = /us\$|usd|\$|d[oó]lar(?:es)?|dollars?|dlls?\.?/gi;

/** Each captures the whole dollars and the fraction. "1.000" fits none, since it could be one dollar or a thousand. */
const SPELLINGS = [
  /^(\d*)(?:\.(\d{0,2}))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?$/,
  /^([1-9]\d{0,2}(?: \d{3})+)(?:[.,](\d{0,2}))?$/,
  /^(\d+),(\d{1,2})$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/,
];

/** The cents in "$1,000", "20.5", "20,50" or "(5.00)", which is negative. Undefined when it is no clear amount. */
export function centsIn(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace(CURRENCY, ' ').replace(/\s+/g, ' ').trim();
  const unsigned = /^[-−] ?(.*)$|^\( ?(.*?) ?\)$/.exec(text)?.slice(1).join('') ?? text;
  const match = SPELLINGS.map((spelling) => spelling.exec(unsigned)).find(Boolean);
  if (!match || !/\d/.test(unsigned)) return undefined;
  const [, dollars = '', fraction = ''] = match;
  const cents = Number(dollars.replace(/\D/g, '') + fraction.padEnd(2, '0'));
  if (!Number.isSafeInteger(cents)) return undefined;
  return unsigned === text ? cents : 0 - cents;
}

/** "1234.50", for a file or a field. */
export function plainDollars(cents: number): string {
  const digits = String(Math.abs(cents)).padStart(3, '0');
  return `${cents < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** "$1,234.50" in both languages, as in the United States. `short` leaves off ".00". */
export function formatDollars(cents: number, style: 'exact' | 'short' = 'exact'): string {
  const amount = plainDollars(Math.abs(cents)).replace(/\B(?=(\d{3})+\.)/g, ',');
  return `${cents < 0 ? '-' : ''}$${style === 'short' ? amount.replace(/\.00$/, '') : amount}`;
}
