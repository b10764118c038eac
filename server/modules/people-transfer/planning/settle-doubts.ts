import { personName } from '#modules/people';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { doubtProblems, type RowDoubt } from '../doubts.ts';
import { transferErrors } from '../errors.ts';
import type { KnownPerson } from '../queries/people.ts';
import { takeRefusals } from '../reading/repeats.ts';
import type { Roster } from '../reading/roster.ts';
import type { Match } from './match-people.ts';

/** Where two rows are one record, the surer row speaks for it. */
function markEchoes(matches: Match[]): RowProblem[] {
  const firsts = new Map<KnownPerson, Match>();
  const problems: RowProblem[] = [];
  for (const match of [...matches.filter(({ doubt }) => !doubt), ...matches.filter(({ doubt }) => doubt)]) {
    const { person, entry } = match;
    if (!person) continue;
    const first = firsts.get(person);
    if (!first) {
      firsts.set(person, match);
      continue;
    }
    match.isEcho = true;
    takeRefusals(first.entry, entry);
    first.entry.formerIds.push(...entry.formerIds, ...(entry.sourceId ? [entry.sourceId] : []));
    const error = transferErrors.IMPORT_SAME_RECORD(undefined, { name: personName(person) });
    problems.push(...rowProblems(entry.row, 'worthChecking', error));
  }
  return problems;
}

/** Gives each match the operator's choice, or else its likeliest. Any row may be skipped. */
export function settleDoubts(
  matches: Match[],
  { rowChoices, doubts: repeats }: Roster,
): { doubts: RowDoubt[]; problems: RowProblem[] } {
  const repeated = new Set(repeats.map(({ entry }) => entry.row));
  const used = new Map([...rowChoices].filter(([row]) => repeated.has(row)));
  const doubts: RowDoubt[] = [];
  for (const match of matches) {
    const { doubt, entry } = match;
    const chosen = rowChoices.get(entry.row);
    const { candidates = [] } = doubt ?? {};
    const person =
      chosen?.personId || candidates.length > 1 ? candidates.find(({ id }) => id === chosen?.personId) : candidates[0];
    if (chosen && (chosen.choice === 'skip' || (doubt && (chosen.choice === 'another' || person))))
      used.set(entry.row, chosen);
    const choice = used.get(entry.row)?.choice ?? doubt?.choice;
    match.isLeftOut = choice === 'skip';
    if (match.isLeftOut) match.person = undefined;
    if (!doubt || !choice) continue;
    match.person = choice === 'same' ? (person ?? match.person) : undefined;
    if (!repeated.has(entry.row)) doubts.push({ ...doubt, choice, person: match.person });
  }
  const unused = [...rowChoices.keys()].filter((row) => !used.has(row));
  return {
    doubts: [...repeats, ...doubts].sort((a, b) => a.entry.row - b.entry.row),
    problems: [
      ...doubtProblems(doubts, used),
      ...unused.flatMap((row) => rowProblems(row, 'worthChecking', transferErrors.IMPORT_CHOICE_UNUSED())),
      ...markEchoes(matches),
    ],
  };
}
