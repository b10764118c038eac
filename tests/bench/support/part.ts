import { Teardown } from '#platform/teardown.ts';

/** `--short` is for trying a change; its figures are too noisy to quote. */
export const isShort = Boolean(process.env.BENCH_SHORT);

/** Words after the part's name choose the rows whose names hold one of them. */
export function isChosen(name) {
  const words = process.argv.slice(2);
  return words.length === 0 || words.some((word) => name.toLowerCase().includes(word.toLowerCase()));
}

export async function runPart(work) {
  const teardown = new Teardown();
  teardown.runOnSignal();
  await work(teardown).finally(() => teardown.run());
}

export function percentile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

/** One line of the results. A figure with no target has no verdict. */
export function report(name, figure, target?, holds?) {
  const verdict = target ? `  [${target}] ${holds ? 'holds' : 'MISSED'}` : '';
  console.log(`  ${name.padEnd(34)} ${figure}${verdict}`);
}

const shown = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** A figure beside its baseline, with `atLeast` or `atMost` for their ratio. */
export function compare(name, { figure, baseline, unit, atLeast, atMost, note }) {
  const ratio = figure / baseline;
  const line = `${shown(figure)} against ${shown(baseline)} ${unit}: ${ratio.toFixed(2)}×${note ? ` (${note})` : ''}`;
  if (atLeast) report(name, line, `at least ${atLeast}×`, ratio >= atLeast);
  else report(name, line, `at most ${atMost}×`, ratio <= atMost);
}
