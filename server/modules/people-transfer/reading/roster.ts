import type { CustomField } from '#modules/people';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { inRowOrder, rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import { rowReaders } from '#platform/files/spreadsheet/row-reader.ts';
import type { Sheet } from '#platform/files/spreadsheet/sheet.ts';
import { readTable, type Table } from '#platform/files/spreadsheet/table.ts';
import { doubtProblems, type RowChoices, type RowDoubt } from '../doubts.ts';
import type { ImportChoices } from '../entities/people-import.ts';
import { transferErrors } from '../errors.ts';
import { peopleFormat, SHELL_ACCESS } from './columns.ts';
import { customColumns, privacyProblems, type Access } from './custom-columns.ts';
import { readEntry, type Entry, type Setting } from './entry.ts';
import { gatherFamilies, type Family } from './families.ts';
import { joinRepeats } from './repeats.ts';
import type { PersonField } from './vocabulary.ts';

/** All that a file says, before it is compared with the people who are here. */
export interface Roster {
  table: Table<PersonField>;
  entries: Entry[];
  families: Family[];
  newFields: CustomField[];
  rowChoices: RowChoices;
  doubts: RowDoubt[];
  problems: RowProblem[];
}

const NAME_FIELDS: (PersonField | null)[] = ['firstName', 'lastName', 'fullName', 'organization'];

export async function readRoster(
  sheets: Sheet[],
  { reading, rows }: Pick<ImportChoices, 'reading' | 'rows'>,
  today: string,
  access: Access = SHELL_ACCESS,
): Promise<Roster> {
  const table = await readTable(sheets, peopleFormat(access), reading ?? {});
  const rowChoices: RowChoices = new Map(rows?.map((each) => [each.row, each]));
  const problems = [...table.problems];
  const headingRow = table.headingRow || 1;
  if (!table.columns.some(({ field }) => NAME_FIELDS.includes(field))) {
    const stop = rowProblems(headingRow, 'stopsImport', transferErrors.IMPORT_NO_NAME_COLUMN());
    return { table, rowChoices, entries: [], families: [], newFields: [], doubts: [], problems: stop };
  }
  const custom = await customColumns(table, access);
  problems.push(...privacyProblems(table, custom.columns, custom.added));
  const genders = table.columns.flatMap(({ field, values }) => (field === 'gender' ? values : []));
  const setting: Setting = {
    order: table.dates.order,
    today,
    customColumns: custom.columns,
    isMForMujer: genders.some((value) => /^h$/i.test(value)),
  };
  const mColumn = table.columns.find(({ field }) => field === 'gender');
  if (table.language === 'es' && genders.length > 0 && genders.every((value) => /^m$/i.test(value))) {
    problems.push(...rowProblems(headingRow, 'worthChecking', transferErrors.IMPORT_M_IS_MALE(), mColumn?.heading));
  }
  const readerOf = rowReaders(table, problems);
  const written: Entry[] = [];
  await eachInTurns(table.rows, (row) => {
    const entry = readEntry(readerOf(row), setting);
    if (entry) written.push(entry);
  });
  const { entries, doubts } = await joinRepeats(written, rowChoices);
  if (entries.length === 0) problems.push(...rowProblems(headingRow, 'stopsImport', transferErrors.IMPORT_NO_PEOPLE()));
  return {
    ...{ table, entries, rowChoices, doubts },
    families: await gatherFamilies(entries),
    newFields: custom.added,
    problems: inRowOrder([...problems, ...doubtProblems(doubts, rowChoices)]),
  };
}
