import * as fc from 'fast-check';
import { expect } from 'vitest';
import { describeProblem, UserError } from '#platform/errors.ts';

/** `FUZZ_RUNS=50000 npm test -- tests/unit/fuzz` searches further than the suite has time for. */
export const runs = (usual) => ({ numRuns: Number(process.env.FUZZ_RUNS ?? usual) });

const AWKWARD = [
  ...' \t\n\0.,;:/\\-–_()[]<>&%#?@+$*"\'`=',
  '\ud800',
  '\u0301',
  '\u202e',
  '😀',
  'ñ',
  'İ',
  'ß',
  '０',
  '½',
];
const NUMBERS = ['0', '00', '1', '12', '31', '99', '2026', '1e9', '-1', '9'.repeat(25)];
const WORDS = ['constructor', '__proto__', 'toString', 'NaN', 'null'];

/** Good examples with parts cut, swapped or repeated; runs of awkward pieces; and any text at all. */
export function textsLike(examples, longest) {
  const piece = fc.constantFrom(...AWKWARD, ...NUMBERS, ...WORDS, ...examples.flatMap((each) => each.split(/\b/)));
  const pieces = fc.array(piece, { maxLength: 8 }).map((parts) => parts.join(''));
  // Long runs are what make a careless pattern take for ever.
  const run = fc.array(piece, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
  const filling = fc.oneof(
    { weight: 9, arbitrary: pieces },
    { weight: 1, arbitrary: run.map((text) => ''.padEnd(longest * 0.9, text)) },
  );
  const damaged = fc.tuple(fc.constantFrom(...examples), fc.nat(), fc.nat(6), filling).map(([text, at, cut, put]) => {
    const place = at % (text.length + 1);
    return text.slice(0, place) + put + text.slice(place + cut);
  });
  return fc.oneof({ weight: 4, arbitrary: damaged }, pieces, piece, fc.string({ unit: 'binary' }));
}

/** A good file with some bytes changed, and perhaps cut short. */
export function damagedCopies(bytes) {
  const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 8 });
  return fc.tuple(changes, fc.option(fc.nat(bytes.length), { freq: 2, nil: undefined })).map(([changed, end]) => {
    const copy = Buffer.from(bytes);
    for (const [place, value] of changed) copy[place] = value;
    return copy.subarray(0, end);
  });
}

/** The parser's value, or undefined after a refusal that a person can read. Any other error fails the test. */
export async function valueOrRefusal(parse) {
  try {
    return await parse();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    for (const problem of error.problems) expect(describeProblem(problem, 'es')).not.toBe(problem.code);
    return undefined;
  }
}
