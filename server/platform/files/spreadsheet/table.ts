import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import { describeColumns, settleColumns, type Column, type ColumnRules, type Corrections } from './columns.ts';
import { decideDateOrder, type DateDecision } from './date-order.ts';
import type { DateOrder } from './dates.ts';
import type { Encoding } from './encodings.ts';
import { cellErrors, fileErrors } from './errors.ts';
import { countFields, recogniser, type Recognise, type Vocabulary } from './headings.ts';
import { eachInTurns } from './pace.ts';
import { rowProblems, type RowProblem } from './problems.ts';
import { HEADING_DEPTH, LIMITS, type Row, type Sheet } from './sheet.ts';
import { isBlankMark } from './values.ts';
import { blanked, findWithheld } from './withholding.ts';

/** What one kind of import looks for. */
export interface TableFormat<Field extends string> extends ColumnRules<Field> {
  dateFields: Field[];
}

/** The operator's corrections. Whatever is omitted is worked out from the file. */
export interface Reading {
  sheet?: string | null;
  /** 0 when the sheet has no headings. */
  headingRow?: number | null;
  dateOrder?: DateOrder | null;
  encoding?: Encoding | null;
  columns?: Corrections | null;
}

export interface Table<Field> {
  sheets: string[];
  sheet: string;
  encoding: Encoding | null;
  /** It was guessed, and is one of the two that only their accents tell apart. */
  isEncodingUnsure: boolean;
  headingRow: number;
  /** Those that could hold the headings. */
  topRows: Row[];
  /** Of the headings. */
  language: Language;
  columns: Column<Field>[];
  /** What to look for in the columns that are watched. */
  alarms: RegExp;
  dates: DateDecision;
  rows: Row[];
  /** Titles, repeated headings, totals and footers. */
  passedOver: Row[];
  problems: RowProblem[];
}

const SUMMARY =
  /^(?:(?:grand |gran |sub-?)?total(?:s|es)?\b|(?:count|sum|suma|page|pagina)\W+\d|(?:exported|printed|generated|updated|exportado|impreso|generado|actualizado)\b|end of |fin del? |\d+ (?:records|rows|people|members|registros|filas|personas|miembros)\b|# |\/\/)/;

function findHeadings({ rows }: Sheet, recognise: Recognise<string>): { row: Row | undefined; known: number } {
  const top = rows.slice(0, HEADING_DEPTH);
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const scores = top.map((row) => {
    const known = countFields(row.cells, recognise);
    // One known word beside an address or a number, such as "Child", is a value.
    return known === 1 && row.cells.some((cell) => /@|\d{4}/.test(cell)) ? 0 : known;
  });
  const known = Math.max(...scores);
  const widest = Math.max(...top.map(filled));
  const best = top.filter((_, index) => scores[index] === known);
  const row = best.find((each) => filled(each) > widest / 2) ?? best[0];
  const isData = known === 0 && row?.cells.some((cell) => /@|\d\D?\d/.test(cell));
  return { row: isData ? undefined : row, known };
}

function isSummary(cells: string[]): boolean {
  let worded = 0;
  if (cells.some((cell) => /\p{L}/u.test(cell) && !isBlankMark(cell) && (worded += 1) > 2)) return false;
  const text = fold(cells.filter((cell) => !isBlankMark(cell)).join(' '));
  return !/[\p{L}\d]/u.test(text) || (!text.includes('@') && SUMMARY.test(text));
}

/** Finds the sheet, its headings, what each column means, the rows that are data, and the order of its dates. */
export async function readTable<Field extends string>(
  sheets: Sheet[],
  format: TableFormat<Field>,
  reading: Reading,
): Promise<Table<Field>> {
  const recognise = recogniser(format.vocabulary as Vocabulary<Field>);
  const found: { sheet: Sheet; row: Row | undefined; known: number }[] = [];
  await eachInTurns(sheets, (sheet) => void found.push({ sheet, ...findHeadings(sheet, recognise) }));
  const [best] = found.toSorted((a, b) => b.known - a.known);
  const chosen = reading.sheet ? found.find(({ sheet }) => sheet.name === reading.sheet) : best;
  if (!chosen) throw fileErrors.SHEET_NOT_FOUND('sheet', { name: reading.sheet ?? '' });
  const { sheet } = chosen;
  const headingRow = reading.headingRow ?? chosen.row?.number ?? 0;
  const isHeader = ({ number }: Row): boolean => number === headingRow;
  const headers = { found: chosen.row, chosen: sheet.rows.find(isHeader) };
  const { withheld, sensitiveWords, problems: ofWithheld } = await findWithheld(sheet.rows, headers, format, recognise);
  const shown = (row: Row): Row =>
    withheld.size > 0 && row.number > (chosen.row?.number ?? 0) ? blanked(row, withheld) : row;
  const header = sheet.rows.filter(isHeader).map(shown)[0];
  if (!header && headingRow !== 0) throw fileErrors.SHEET_ROW_NOT_FOUND('headingRow', { row: headingRow });
  const headings = header?.cells ?? [];

  const problems = found
    .filter((other) => !reading.sheet && other !== chosen && other.known >= 2)
    .flatMap((other) =>
      rowProblems(headingRow, 'worthChecking', cellErrors.CELL_OTHER_SHEET(undefined, { name: other.sheet.name })),
    );
  const signature = (cells: string[]): string => cells.join('\t').toLowerCase();
  const top = new Set(sheet.rows.filter(({ number }) => number <= headingRow).map(({ cells }) => signature(cells)));
  const rows: Row[] = [];
  const passedOver: Row[] = [];
  await eachInTurns(sheet.rows, (row) => {
    if (row.number === headingRow) return;
    const { cells } = row;
    if (top.has(signature(cells)) || isSummary(cells)) passedOver.push(shown(row));
    else if (header && !sheet.name && cells.length > header.width) {
      problems.push(...rowProblems(row.number, 'rowLeftOut', cellErrors.CELL_TOO_MANY()));
    } else rows.push(shown(row));
  });
  if (rows.length > LIMITS.rows) throw fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });

  const columns = await describeColumns(headings, rows, recognise);
  for (const column of columns) {
    column.isWithheld = withheld.has(column.index);
    column.sensitiveWords = sensitiveWords.get(column.index) ?? [];
  }
  problems.push(...settleColumns(columns, format, { corrections: reading.columns ?? [], headingRow: headingRow || 1 }));
  const languages = headings.flatMap((heading) => recognise(heading)?.language ?? []);
  const language = languages.filter((each) => each === 'es').length * 2 >= Math.max(1, languages.length) ? 'es' : 'en';
  const dateColumns = columns.filter(({ field }) => field && format.dateFields.includes(field));
  const dates = await decideDateOrder({ rows, dateColumns, language }, reading.dateOrder);
  const names = sheets.map(({ name }) => name);
  return {
    sheets: names,
    sheet: sheet.name,
    encoding: sheet.encoding,
    isEncodingUnsure: !reading.encoding && (sheet.encoding === 'windows1252' || sheet.encoding === 'macRoman'),
    headingRow,
    topRows: sheet.rows.slice(0, HEADING_DEPTH).map(shown),
    alarms: format.alarms,
    language,
    columns,
    dates,
    rows,
    passedOver,
    problems: [...problems, ...ofWithheld],
  };
}
