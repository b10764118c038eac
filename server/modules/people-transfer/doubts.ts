import type { UserError } from '#platform/errors.ts';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import type { RowChoice } from './entities/people-import.ts';
import type { KnownPerson } from './queries/people.ts';
import type { Entry } from './reading/entry.ts';

/** By row. */
export type RowChoices = Map<number, RowChoice>;

/** A row that may or may not be someone else's, and what is done with it. */
export interface RowDoubt {
  entry: Entry;
  reason: UserError;
  /** The operator's, or else the likeliest. */
  choice: RowChoice['choice'];
  candidates: KnownPerson[];
  /** With `same`: the candidate, or the earlier row. */
  person?: KnownPerson;
  sameRow?: number;
  /** Nothing tells which is right, so leaving it out has to be accepted. */
  isLoss?: boolean;
}

/** A doubt is a problem until the operator has chosen. */
export function doubtProblems(doubts: RowDoubt[], choices: RowChoices): RowProblem[] {
  return doubts.flatMap(({ entry: { row }, reason, isLoss }) =>
    choices.has(row) ? [] : rowProblems(row, isLoss ? 'rowLeftOut' : 'worthChecking', reason),
  );
}
