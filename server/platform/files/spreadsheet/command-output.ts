import { PlainError } from '#platform/plain-error.ts';
import { describeTable, printableProblems, type ImportFlags } from './command.ts';
import type { ImportPlan } from './importer.ts';
import { losses, stops, type RowProblem } from './problems.ts';

type Read = Omit<ImportPlan, 'counts'>;

const problemLines = (problems: RowProblem[]): string[] =>
  printableProblems(problems).map(({ row, message }) => `Row ${row}: ${message}`);

const write = (stream: NodeJS.WriteStream, lines: string[]): void =>
  void stream.write(lines.map((line) => `${line}\n`).join(''));

const howToDecide = ({ columns }: Read['table']): string[] =>
  columns
    .filter(({ needsDecision }) => needsDecision)
    .map(
      ({ heading }) =>
        `Decide the column "${heading}" with --column "${heading}=FIELD", or leave it out with --column "${heading}=none".`,
    );

/** With --json, nothing but the JSON goes to standard output. `found` is what it lists beside the problems. */
export function printDryRun(
  { table, problems }: Read,
  { json }: ImportFlags,
  found: { json: object; lines: string[]; summary: string },
): void {
  write(json ? process.stderr : process.stdout, [...describeTable(table), ...howToDecide(table)]);
  if (problems.some(({ effect }) => effect === 'stopsImport')) process.exitCode = 1;
  const summary = `${found.summary} Problems: ${problems.length}. Nothing was imported.`;
  write(
    process.stdout,
    json
      ? [JSON.stringify({ ...found.json, problems: printableProblems(problems) }, null, 2)]
      : [...found.lines, ...problemLines(problems), summary],
  );
}

/** Shows how the file was read and what else the caller adds, and stops an import that would lose something unasked. */
export function reviewPlan(
  { table, problems }: Read,
  { json, acceptProblems }: ImportFlags,
  more: string[] = [],
): void {
  write(json ? process.stderr : process.stdout, [...describeTable(table), ...more, ...problemLines(problems)]);
  if (stops(problems).some(({ effect }) => effect === 'stopsImport')) return;
  const undecided = howToDecide(table);
  if (undecided.length > 0) throw new PlainError(['Nothing was imported.', ...undecided].join(' '));
  if (acceptProblems || losses(problems).length === 0) return;
  throw new PlainError('Nothing was imported. Correct those rows, or add --accept-problems to import the rest.');
}

export function describeResult({ counts, problems }: ImportPlan, { json }: ImportFlags, summary: string): string {
  return json ? JSON.stringify({ ...counts, problems: printableProblems(problems) }, null, 2) : summary;
}
