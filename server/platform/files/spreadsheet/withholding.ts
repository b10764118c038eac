import type { ColumnRules } from './columns.ts';
import { cellErrors } from './errors.ts';
import type { Recognise } from './headings.ts';
import { eachInTurns } from './pace.ts';
import { rowProblems, type RowProblem } from './problems.ts';
import type { Row } from './sheet.ts';

type Rules = Pick<ColumnRules<string>, 'sensitive' | 'withholds' | 'alarms'>;

interface Withholding {
  /** By column. */
  sensitiveWords: Map<number, string[]>;
  withheld: Set<number>;
  problems: RowProblem[];
}

const MOST_WORDS = 200;

/**
 * Which columns the caller may not see. It goes by the headings that were found as well as those that were chosen, so
 * that no choice uncovers a column.
 */
export async function findWithheld(
  rows: Row[],
  headers: { found: Row | undefined; chosen: Row | undefined },
  { sensitive, withholds, alarms }: Rules,
  recognise: Recognise<string>,
): Promise<Withholding> {
  const [found, chosen] = [headers.found?.cells ?? [], headers.chosen?.cells ?? []];
  const isKnown = found.map((heading) => Boolean(recognise(heading)));
  const body = rows.filter(({ number }) => number > (headers.found?.number ?? 0));
  const sensitiveWords = new Map<number, string[]>();
  await eachInTurns(sensitive ? body : [], ({ cells }) =>
    cells.forEach((cell, index) => {
      const more = sensitive && cell && !isKnown[index] && cell.match(sensitive);
      if (more)
        sensitiveWords.set(index, [...new Set([...(sensitiveWords.get(index) ?? []), ...more])].slice(0, MOST_WORDS));
    }),
  );
  const isWithheld = (index: number, words: string[] = []): boolean =>
    [found, chosen].some((headings) => withholds?.(headings[index] ?? '', words));
  const indexes = [...found.keys(), ...chosen.keys(), ...sensitiveWords.keys()];
  const withheld = new Set(indexes.filter((index) => isWithheld(index, sensitiveWords.get(index))));

  // A death in a column of notes is still told, by that word alone.
  const notes = [...withheld].filter((index) => !isWithheld(index));
  const problems: RowProblem[] = [];
  await eachInTurns(notes.length > 0 ? body : [], ({ number, cells }) => {
    for (const index of notes) {
      const [value] = alarms.exec(cells[index] ?? '') ?? [];
      if (value)
        problems.push(
          ...rowProblems(number, 'worthChecking', cellErrors.CELL_ALARMING(undefined, { value }), found[index]),
        );
    }
  });
  return { sensitiveWords, withheld, problems };
}

export function blanked({ number, width, cells, multiline }: Row, withheld: Set<number>): Row {
  return { number, width, multiline, cells: cells.map((cell, index) => (withheld.has(index) ? '' : cell)) };
}
