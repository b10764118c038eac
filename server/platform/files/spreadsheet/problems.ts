import { describeProblem, type Problem, type UserError } from '#platform/errors.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';

export const EFFECTS = ['stopsImport', 'needsDecision', 'rowLeftOut', 'valueLeftOut', 'worthChecking'] as const;
export type Effect = (typeof EFFECTS)[number];

export interface RowProblem extends Problem {
  row: number;
  /** The heading of the column at fault. */
  column: string | null;
  effect: Effect;
}

const LONGEST_QUOTE = 80;

const CONSEQUENCES: Partial<Record<Effect, Bilingual>> = {
  rowLeftOut: { en: 'The row is left out.', es: 'Se omite la fila.' },
  valueLeftOut: { en: 'The value is left out.', es: 'Se omite el dato.' },
};

export function rowProblems(row: number, effect: Effect, error: UserError, column: string | null = null): RowProblem[] {
  return error.problems.map(({ code, params, wording }) => {
    const value = String(params?.value ?? '');
    const shortened = value.length > LONGEST_QUOTE ? { ...params, value: `${value.slice(0, LONGEST_QUOTE)}…` } : params;
    return { row, column, effect, code, wording, params: shortened };
  });
}

export function describeRowProblem(problem: RowProblem, language: Language): string {
  const parts = [problem.column && `${problem.column}:`, describeProblem(problem, language)];
  return [...parts, CONSEQUENCES[problem.effect]?.[language]].filter(Boolean).join(' ');
}

/** The problems that lose data from the file, which the operator must accept. */
export function losses(problems: RowProblem[]): RowProblem[] {
  return problems.filter(({ effect }) => effect === 'rowLeftOut' || effect === 'valueLeftOut');
}

/** The problems that keep the import from starting, whatever is accepted. */
export function stops(problems: RowProblem[]): RowProblem[] {
  return problems.filter(({ effect }) => effect === 'stopsImport' || effect === 'needsDecision');
}

export const inRowOrder = (problems: RowProblem[]): RowProblem[] => problems.toSorted((a, b) => a.row - b.row);
