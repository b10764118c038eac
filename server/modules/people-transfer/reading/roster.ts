import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { rowReaders } from '#platform/files/spreadsheet/row-reader.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import { readTable, type Reading, type Table } from '#platform/files/spreadsheet/table.ts';
import { transferErrors } from '../errors.ts';
import { PEOPLE_FORMAT, type PersonField } from './columns.ts';
import { readEntry, type Entry } from './entry.ts';
import { gatherFamilies, type Family } from './families.ts';
import { joinRepeats } from './repeats.ts';

/** All that a file says, before it is compared with the people who are here. */
export interface Roster {
  table: Table<PersonField>;
  entries: Entry[];
  families: Family[];
  problems: RowProblem[];
}

export async function readRoster(sheets: Sheet[], reading: Reading, now: Date): Promise<Roster> {
  const table = await readTable(sheets, PEOPLE_FORMAT, reading);
  const problems = [...table.problems];
  const headingRow = table.headingRow || 1;
  if (!table.columns.some(({ field }) => field === 'firstName' || field === 'lastName' || field === 'fullName')) {
    const stop = rowProblems(headingRow, 'stopsImport', transferErrors.IMPORT_NO_NAME_COLUMN());
    return { table, entries: [], families: [], problems: stop };
  }
  const readerOf = rowReaders(table, problems);
  const today = now.toISOString().slice(0, 10);
  const written: Entry[] = [];
  await eachInTurns(table.rows, (row) => {
    const entry = readEntry(readerOf(row), table.dates.order, today);
    if (entry) written.push(entry);
  });
  const entries = await joinRepeats(written, problems);
  if (entries.length === 0) problems.push(...rowProblems(headingRow, 'stopsImport', transferErrors.IMPORT_NO_PEOPLE()));
  return { table, entries, families: await gatherFamilies(entries), problems: inRowOrder(problems) };
}
