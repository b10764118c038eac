import { readFile, stat } from 'node:fs/promises';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { fold } from '#platform/text/fold.ts';
import type { DateDecision } from './date-order.ts';
import { encodingNamed, type Encoding } from './encodings.ts';
import { fileErrors } from './errors.ts';
import { describeRowProblem, type RowProblem } from './problems.ts';
import { checkFileSize, readSheets } from './read-file.ts';
import { LIMITS, type Sheet } from './sheet.ts';
import { readTable, type Reading, type Table, type TableFormat } from './table.ts';

export interface ImportFlags {
  dryRun?: boolean;
  json?: boolean;
  acceptProblems?: boolean;
  dateOrder?: 'month-first' | 'day-first';
  encoding?: Encoding;
  sheet?: string;
  headingRow?: number;
  column?: string[];
}

const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'does not exist',
  EISDIR: 'is a folder',
  EACCES: 'may not be read by this user',
};

function rowNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a row number, or 0.');
  return Number(text);
}

const ENCODING_NAMES = 'utf-8, utf-16, utf-32, windows-1252 or mac-roman';

function encodingFlag(name: string): Encoding {
  const encoding = encodingNamed(name);
  if (!encoding) throw new InvalidArgumentError(`Give ${ENCODING_NAMES}.`);
  return encoding;
}

export function importCommands(program: Command): Command {
  return (
    program.commands.find((command) => command.name() === 'import') ??
    program.command('import').description('bring records in from a CSV or .xlsx file')
  );
}

/** Adds `import NAME FILE`, with the flags that every import has. Any module may add one. */
export function importCommand(
  program: Command,
  name: string,
  { vocabulary, otherFields = [] }: Pick<TableFormat<string>, 'vocabulary' | 'otherFields'>,
): Command {
  return importCommands(program)
    .command(name)
    .argument('<file>', `CSV, TSV or .xlsx, up to ${LIMITS.megabytes} MB and ${LIMITS.rows} rows`)
    .option('--dry-run', 'only read the file and show what it holds; the database is not opened')
    .option('--json', 'print the result as JSON')
    .option('--accept-problems', 'import the rest when rows or values cannot be read')
    .addOption(new Option('--date-order <order>', 'how to read 7/4/1950').choices(['month-first', 'day-first']))
    .option('--encoding <name>', `of a text file, if it is guessed wrong: ${ENCODING_NAMES}`, encodingFlag)
    .option('--sheet <name>', "the workbook's sheet to read")
    .option('--heading-row <number>', 'the row that holds the headings; 0 for none', rowNumber)
    .option(
      '--column <heading=field>',
      `what a column means; repeat as needed. The fields are none, ${[...otherFields, ...Object.keys(vocabulary)].join(', ')}`,
      (pair: string, earlier: string[] = []) => [...earlier, pair],
    );
}

export async function loadFile(path: string, check: (size: number) => void = checkFileSize): Promise<Buffer> {
  try {
    check((await stat(path)).size);
    return await readFile(path);
  } catch (error) {
    const fault = FILE_FAULTS[systemErrorCode(error) ?? ''];
    throw fault ? new PlainError(`${path} ${fault}.`) : error;
  }
}

/** Reads the file, and turns the flags into the corrections that the browser would send. */
export async function openFile<Field extends string>(
  path: string,
  format: TableFormat<Field>,
  flags: ImportFlags,
): Promise<{ sheets: Sheet[]; reading: Reading }> {
  const sheets = await readSheets(await loadFile(path), format.vocabulary, flags.encoding);
  const dateOrder = flags.dateOrder && (flags.dateOrder === 'day-first' ? 'dayFirst' : 'monthFirst');
  const reading: Reading = { sheet: flags.sheet, headingRow: flags.headingRow, encoding: flags.encoding, dateOrder };
  if (!flags.column) return { sheets, reading };
  const table = await readTable(sheets, format, reading);
  const columns = flags.column.flatMap((pair) => {
    const [, name = pair, field = '?'] = /^(.*)=([\w:-]+)$/.exec(pair) ?? [];
    const named = table.columns.filter(({ heading }) => fold(heading) === fold(name.trim()));
    if (named.length === 0) throw fileErrors.SHEET_COLUMN_NOT_FOUND('--column', { name });
    return named.map(({ index }) => ({ index, field: field === 'none' ? null : field }));
  });
  return { sheets, reading: { ...reading, columns } };
}

function describeDates({ order, basis, example }: DateDecision): string {
  const read = `Dates are read ${order === 'dayFirst' ? 'day' : 'month'} first`;
  const remedy = 'Give --date-order month-first or day-first.';
  return {
    chosen: `${read}, as you asked.`,
    evidence: `${read}, as "${example}" shows.`,
    assumed: `${read}, as in the United States; --date-order day-first changes that.`,
    unclear: `Nothing shows whether "${example}" is month first or day first. ${remedy}`,
    conflict: `The dates are written in both orders (${example}). ${remedy}`,
    unneeded: '',
  }[basis];
}

/** How the file was read, for the terminal. */
export function describeTable({ sheet, encoding, columns, dates, passedOver }: Table<string>): string[] {
  const list = (title: string, items: unknown[]): string => (items.length > 0 ? `${title}: ${items.join(', ')}` : '');
  return [
    sheet && `Sheet: ${sheet}`,
    encoding && encoding !== 'utf8' ? `Read as ${encoding}; --encoding changes that.` : '',
    list(
      'Columns',
      columns.flatMap(({ heading, field }) => (field ? `${heading} → ${field}` : [])),
    ),
    list(
      'Not imported',
      columns.flatMap(({ heading, field }) => (field ? [] : heading)),
    ),
    list(
      'Rows passed over as titles, headings or totals',
      passedOver.map(({ number }) => number),
    ),
    describeDates(dates),
  ].filter(Boolean);
}

export function printableProblems(problems: RowProblem[]): { row: number; message: string }[] {
  return problems.map((problem) => ({ row: problem.row, message: describeRowProblem(problem, 'en') }));
}
