import { centsOf, yearOf, type FundShare } from '#modules/giving';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { importErrors } from './errors.ts';
import type { Step } from './step.ts';

/** A gift of the file or of the ledger, with what is left of it. */
export interface Refundable {
  /** Its id in the ledger, or the step that will add it. */
  target: string | Step;
  /** A person's id, or else the key of a donor who stays a guest. */
  owner: string;
  givenOn: string;
  /** Its payment id and check number. */
  marks: (string | null)[];
  lines: FundShare[];
}

export const ownerOf = ({ personId, gift }: Step): string => personId ?? gift.donor?.key ?? 'nobody';

/** The lines that would take the refund out of this gift, if it has enough in the right funds. */
function linesFrom({ lines: left }: Refundable, { gift, lines }: Step): FundShare[] | undefined {
  const owed = -centsOf(lines);
  if (!gift.lines[0]?.fund) {
    if (centsOf(left) === owed)
      return left.filter(({ cents }) => cents > 0).map((each) => ({ ...each, cents: -each.cents }));
    const fundId = left.find(({ cents }) => cents >= owed)?.fundId;
    return fundId ? [{ fundId, cents: -owed }] : undefined;
  }
  const fits = lines.every(({ fundId, cents }) => left.some((each) => each.fundId === fundId && each.cents >= -cents));
  return fits ? lines : undefined;
}

/** Of a donor's gifts up to its day, a refund takes the one with its number, or else its amount, or else the latest. */
function bestFor(refund: Step, candidates: Refundable[]): Refundable | undefined {
  const { givenOn, sourceId, reference } = refund.gift;
  const owed = -centsOf(refund.lines);
  const rank = ({ marks, lines, givenOn: day }: Refundable): string =>
    [marks.some((mark) => mark && (mark === sourceId || mark === reference)), centsOf(lines) === owed]
      .map(Number)
      .join('') + day;
  return candidates
    .filter((each) => each.givenOn <= givenOn && linesFrom(each, refund))
    .reduce<Refundable | undefined>((best, each) => (best && rank(best) > rank(each) ? best : each), undefined);
}

/** Gives each refund the gift that it reverses, or leaves it out. */
export async function matchRefunds(refunds: Step[], gifts: Refundable[], problems: RowProblem[]): Promise<void> {
  const byOwner = Map.groupBy(gifts, ({ owner }) => owner);
  await eachInTurns(
    refunds.toSorted((a, b) => a.gift.givenOn.localeCompare(b.gift.givenOn)),
    (refund) => {
      const { row, givenOn } = refund.gift;
      const original = bestFor(refund, byOwner.get(ownerOf(refund)) ?? []);
      const lines = original && linesFrom(original, refund);
      if (!lines) {
        const value = formatDollars(-centsOf(refund.lines));
        problems.push(...rowProblems(row, 'rowLeftOut', importErrors.GIFTS_REFUND_UNMATCHED(undefined, { value })));
        refund.outcome = 'leftOut';
        return;
      }
      if (yearOf(original.givenOn) !== yearOf(givenOn)) {
        const doubt = importErrors.GIFTS_REFUND_OF_OTHER_YEAR(undefined, { day: original.givenOn });
        problems.push(...rowProblems(row, 'worthChecking', doubt));
      }
      Object.assign(refund, { lines, reverses: original.target });
      original.lines = original.lines.map(({ fundId, cents }) => ({
        fundId,
        cents: cents + centsOf(lines.filter((line) => line.fundId === fundId)),
      }));
    },
  );
}
