import { PlainError } from '#platform/plain-error.ts';
import { describeTable, printableProblems, type ImportFlags } from './command.ts';
import type { ImportPlan } from './importer.ts';
import { losses, type RowProblem } from './problems.ts';

type Read = Omit<ImportPlan, 'counts'>;

const problemLines = (problems: RowProblem[]): string[] =>
  printableProblems(problems).map(({ row, message }) => `Row ${row}: ${message}`);

const write = (stream: NodeJS.WriteStream, lines: string[]): void =>
  void stream.write(lines.map((line) => `${line}\n`).join(''));

/** With --json, nothing but the JSON goes to standard output. `found` is what it lists beside the problems. */
export function printDryRun(
  { table, problems }: Read,
  { json }: ImportFlags,
  found: { json: object; lines: string[]; summary: string },
): void {
  write(json ? process.stderr : process.stdout, describeTable(table));
  if (problems.some(({ effect }) => effect === 'stopsImport')) process.exitCode = 1;
  const summary = `${found.summary} Problems: ${problems.length}. Nothing was imported.`;
  write(
    process.stdout,
    json
      ? [JSON.stringify({ ...found.json, problems: printableProblems(problems) }, null, 2)]
      : [...found.lines, ...problemLines(problems), summary],
  );
}

/** Shows how the file was read, and stops an import that would lose something unasked. */
export function reviewPlan({ table, problems }: Read, { json, acceptProblems }: ImportFlags): void {
  write(json ? process.stderr : process.stdout, [...describeTable(table), ...problemLines(problems)]);
  if (acceptProblems || !losses(problems).some(({ effect }) => effect !== 'stopsImport')) return;
  throw new PlainError('Nothing was imported. Correct those rows, or add --accept-problems to import the rest.');
}

export function describeResult({ counts, problems }: ImportPlan, { json }: ImportFlags, summary: string): string {
  return json ? JSON.stringify({ ...counts, problems: printableProblems(problems) }, null, 2) : summary;
}
