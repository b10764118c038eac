// No imports: the browser shows the fee with this same file.

export interface FeeRate {
  /** Hundredths of a percent: 290 is 2.9%. */
  basisPoints: number;
  fixedCents: number;
  mostCents: number | null;
}

const WHOLE = 10_000;

/** What to add so that `cents` is left after the processor, who takes a share of the addition too. */
export function feeToCover(cents: number, { basisPoints, fixedCents, mostCents }: FeeRate): number {
  const charged = Math.ceil(((cents + fixedCents) * WHOLE) / (WHOLE - basisPoints));
  return Math.min(charged - cents, mostCents ?? Infinity);
}
