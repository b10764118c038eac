import { fold } from '#platform/text/fold.ts';
import type { Language } from '#platform/text/locale.ts';
import { decideDateOrder, type DateDecision } from './date-order.ts';
import type { DateOrder } from './dates.ts';
import type { Encoding } from './encodings.ts';
import { cellErrors, fileErrors } from './errors.ts';
import { countFields, recogniser, type Recognise, type Vocabulary } from './headings.ts';
import { eachInTurns } from './pace.ts';
import { rowProblems, type RowProblem } from './problems.ts';
import { HEADING_DEPTH, LIMITS, type Row, type Sheet } from './sheet.ts';
import { isBlankMark } from './values.ts';

/** What one kind of import looks for. */
export interface TableFormat<Field extends string> {
  vocabulary: Vocabulary<Field>;
  dateFields: Field[];
  /** Settles the headings whose meaning depends on the others, before the operator's corrections. */
  refine?: (columns: Column<Field>[]) => void;
}

/** The operator's corrections. Whatever is omitted is worked out from the file. */
export interface Reading {
  sheet?: string | null;
  /** 0 when the sheet has no headings. */
  headingRow?: number | null;
  dateOrder?: DateOrder | null;
  encoding?: Encoding | null;
  columns?: { index: number; field?: string | null }[] | null;
}

export interface Column<Field> {
  index: number;
  /** Its letter, when it has no heading. */
  heading: string;
  /** Null when it is not imported. */
  field: Field | null;
  /** Of several columns for one field, the lowest is tried first. */
  rank: number;
  samples: string[];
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
  dates: DateDecision;
  rows: Row[];
  /** Titles, repeated headings, totals and footers. */
  passedOver: Row[];
  problems: RowProblem[];
}

const SAMPLES = 3;
const UNKNOWN_RANK = 100;
const SUMMARY =
  /^(?:(?:grand |gran |sub-?)?total(?:s|es)?\b|(?:count|sum|suma|page|pagina)\W+\d|(?:exported|printed|generated|updated|exportado|impreso|generado|actualizado)\b|end of |fin del? |\d+ (?:records|rows|people|members|registros|filas|personas|miembros)\b|# |\/\/)/;

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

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

function isSummary({ cells }: Row): boolean {
  const filled = cells.filter((cell) => !isBlankMark(cell));
  if (filled.filter((cell) => /\p{L}/u.test(cell)).length > 2) return false;
  const text = fold(filled.join(' '));
  return !/[\p{L}\d]/u.test(text) || (!text.includes('@') && SUMMARY.test(text));
}

async function describeColumns<Field>(
  headings: string[],
  rows: Row[],
  recognise: Recognise<Field>,
): Promise<Column<Field>[]> {
  const samples = headings.map(() => new Set<string>());
  await eachInTurns(rows, ({ cells }) =>
    cells.forEach((cell, index) => {
      const seen = (samples[index] ??= new Set());
      if (cell && seen.size < SAMPLES) seen.add(cell.slice(0, 60));
    }),
  );
  const columns = samples.map((seen, index): Column<Field> => {
    const heading = headings[index] ?? '';
    const { field = null, rank = UNKNOWN_RANK } = recognise(heading) ?? {};
    return { index, heading: heading || letterOf(index), field, rank, samples: [...seen] };
  });
  return columns.filter(({ index, samples }) => headings[index] || samples.length > 0);
}

function correct<Field extends string>(columns: Column<Field>[], fields: Field[], reading: Reading): void {
  for (const { index, field: name } of reading.columns ?? []) {
    const column = columns.find((each) => each.index === index);
    const field = fields.find((each) => each === name) ?? null;
    if (!column) throw fileErrors.SHEET_COLUMN_NOT_FOUND('columns', { name: index });
    if (name && !field) throw fileErrors.SHEET_UNKNOWN_FIELD('columns', { field: name, fields: fields.join(', ') });
    if (column.field !== field) Object.assign(column, { field, rank: -1 });
  }
}

/** Finds the sheet, its headings, what each column means, the rows that are data, and the order of its dates. */
export async function readTable<Field extends string>(
  sheets: Sheet[],
  format: TableFormat<Field>,
  reading: Reading,
): Promise<Table<Field>> {
  const recognise = recogniser(format.vocabulary);
  const found: { sheet: Sheet; row: Row | undefined; known: number }[] = [];
  await eachInTurns(sheets, (sheet) => void found.push({ sheet, ...findHeadings(sheet, recognise) }));
  const [best] = found.toSorted((a, b) => b.known - a.known);
  const chosen = reading.sheet ? found.find(({ sheet }) => sheet.name === reading.sheet) : best;
  if (!chosen) throw fileErrors.SHEET_NOT_FOUND('sheet', { name: reading.sheet ?? '' });
  const { sheet } = chosen;
  const headingRow = reading.headingRow ?? chosen.row?.number ?? 0;
  const header = sheet.rows.find(({ number }) => number === headingRow);
  if (!header && headingRow !== 0) throw fileErrors.SHEET_ROW_NOT_FOUND('headingRow', { row: headingRow });
  const headings = header?.cells ?? [];

  const problems = found
    .filter((other) => !reading.sheet && other !== chosen && other.known >= 2)
    .flatMap((other) =>
      rowProblems(headingRow, 'worthChecking', cellErrors.CELL_OTHER_SHEET(undefined, { name: other.sheet.name })),
    );
  const signature = ({ cells }: Row): string => cells.join('\t').toLowerCase();
  const top = new Set(sheet.rows.filter(({ number }) => number <= headingRow).map(signature));
  const rows: Row[] = [];
  const passedOver: Row[] = [];
  await eachInTurns(sheet.rows, (row) => {
    if (row.number === headingRow) return;
    if (top.has(signature(row)) || isSummary(row)) passedOver.push(row);
    else if (header && !sheet.name && row.cells.length > header.width) {
      problems.push(...rowProblems(row.number, 'rowLeftOut', cellErrors.CELL_TOO_MANY()));
    } else rows.push(row);
  });
  if (rows.length > LIMITS.rows) throw fileErrors.SHEET_TOO_MANY_ROWS('file', { limit: LIMITS.rows });

  const columns = await describeColumns(headings, rows, recognise);
  format.refine?.(columns);
  correct(columns, Object.keys(format.vocabulary) as Field[], reading);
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
    topRows: sheet.rows.slice(0, HEADING_DEPTH),
    language,
    columns,
    dates,
    rows,
    passedOver,
    problems,
  };
}
