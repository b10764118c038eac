import { fold } from '#platform/text/fold.ts';
import { cellErrors, fileErrors } from './errors.ts';
import type { Recognise, Vocabulary } from './headings.ts';
import { eachInTurns } from './pace.ts';
import { rowProblems, type RowProblem } from './problems.ts';
import type { Row } from './sheet.ts';
import { isBlankMark, isPlaceholder, yesOrNoIn } from './values.ts';

export interface Column<Field> {
  index: number;
  /** Its letter, when it has no heading. */
  heading: string;
  /** Null when it is not imported. */
  field: Field | null;
  /** Of several columns for one field, the lowest is tried first. */
  rank: number;
  /** Its first different values, enough to tell what it holds. */
  values: string[];
  samples: string[];
  /** The caller may not see what it holds, so its cells are blank. */
  isWithheld: boolean;
  /** Those of `ColumnRules.sensitive` that it holds, if its heading is not known. */
  sensitiveWords: string[];
  /** It looks like a flag or a status, and nobody has said what it means. `refine` may say so too. */
  needsDecision: boolean;
  /** Its cells are searched for words that change a row's meaning, since nothing acts on them there. */
  isWatched: boolean;
}

/** What one kind of import makes of a file's columns. */
export interface ColumnRules<Field extends string> {
  vocabulary: Vocabulary<string>;
  /** Fields that no heading of the vocabulary names, such as the church's own. */
  otherFields?: Field[];
  /** Settles the headings whose meaning depends on the others, before the operator's corrections. */
  refine?: (columns: Column<Field>[]) => void;
  /** The fields that can be told from a column's values alone. */
  byContents: Partial<Record<Field, (values: string[]) => boolean>>;
  /** Words that change what a row means, such as "deceased". */
  alarms: RegExp;
  /** The fields that are searched for those words, as unknown columns are. */
  watched: Field[];
  /** Headings, in lower case, of flags that are known to change nothing. */
  harmless?: RegExp;
  /** Words, as a global pattern, that make a column private whatever its heading. */
  sensitive?: RegExp;
  withholds?: (heading: string, sensitiveWords: string[]) => boolean;
}

export type Corrections = { index: number; field?: string | null }[];

const SAMPLES = 3;
const MOST_VALUES = 40;
const MOST_STATUSES = 12;
const UNKNOWN_RANK = 100;

const OF_ANOTHER =
  /emergenc|spouse|wife|husband|parent\b|mother|father|guardian|doctor|employer|invit|referr|fax|staff|leader|pastor|\bby\b|\bpor\b|\bold\b|former|previous|anterior|espos|conyug|madre|padre|tutor|medic|lider/;
const OF_A_STATUS =
  /\b(status|estatus|estado|standing|condicion|flag|preferenc(e|ia)|privac(y|idad)|consent\w*|opt ?(in|out)|do not|permission|permiso|autoriza\w*|(in)?activ[eoa])\b/;
const OF_A_COUNT = /\b(batch|lote|id|number|numero|count|qty|quantity|cantidad|total)\b|#/;

const letterOf = (index: number): string =>
  (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

/** "IsActive" and "is_active" are "is active". */
export const headingWords = (heading: string): string =>
  fold(heading.replace(/(?<=\p{Ll})(?=\p{Lu})|_/gu, ' '))
    .replace(/-/g, ' ')
    .trim();

export async function describeColumns<Field>(
  headings: string[],
  rows: Row[],
  recognise: Recognise<Field>,
): Promise<Column<Field>[]> {
  const seen = headings.map(() => new Set<string>());
  await eachInTurns(rows, ({ cells }) =>
    cells.forEach((cell, index) => {
      const values = (seen[index] ??= new Set());
      if (cell && values.size < MOST_VALUES) values.add(cell.slice(0, 60));
    }),
  );
  const columns = seen.map(([...values], index): Column<Field> => {
    const heading = headings[index] ?? '';
    const { field = null, rank = UNKNOWN_RANK } = recognise(heading) ?? {};
    return {
      ...{ index, field, rank, values },
      heading: heading || letterOf(index),
      samples: values.slice(0, SAMPLES),
      isWithheld: false,
      sensitiveWords: [],
      needsDecision: false,
      isWatched: false,
    };
  });
  return columns.filter(({ index, values }) => headings[index] || values.length > 0);
}

function looksLikeFlag(
  { heading, values, needsDecision }: Column<unknown>,
  { alarms, harmless }: Pick<ColumnRules<string>, 'alarms' | 'harmless'>,
): boolean {
  const [words, filled] = [headingWords(heading), values.filter((value) => !isBlankMark(value))];
  if (filled.length === 0 || harmless?.test(words)) return false;
  if (needsDecision || alarms.test(words)) return true;
  if (filled.every((value) => yesOrNoIn(value) !== undefined))
    return !OF_A_COUNT.test(words) || filled.some((value) => /\D/.test(value));
  const isStatusWord = (value: string): boolean => !/\p{L}/u.test(value.replace(alarms, '')) && alarms.test(value);
  return filled.length <= MOST_STATUSES && (OF_A_STATUS.test(words) || filled.some(isStatusWord));
}

function correct<Field extends string>(columns: Column<Field>[], fields: Field[], corrections: Corrections): void {
  for (const { index, field: name } of corrections) {
    const column = columns.find((each) => each.index === index);
    const field = fields.find((each) => each === name) ?? null;
    if (!column) throw fileErrors.SHEET_COLUMN_NOT_FOUND('columns', { name: index });
    if (name && !field) throw fileErrors.SHEET_UNKNOWN_FIELD('columns', { field: name, fields: fields.join(', ') });
    if (column.field !== field && !column.isWithheld) Object.assign(column, { field, rank: -1 });
  }
}

/** Only for a field that has no column, and that one column alone fits. A spouse's phone fits nothing. */
function recogniseByContents<Field extends string>(
  columns: Column<Field>[],
  unknown: Column<Field>[],
  { byContents }: ColumnRules<Field>,
): Column<Field>[] {
  const own = unknown.filter(({ heading, rank }) => rank === UNKNOWN_RANK && !OF_ANOTHER.test(headingWords(heading)));
  return (Object.keys(byContents) as Field[]).flatMap((field) => {
    if (columns.some((column) => column.field === field)) return [];
    const [only, another] = own.filter((column) => {
      const values = column.values.filter((value) => !isPlaceholder(value));
      return !column.field && values.length > 0 && byContents[field]?.(values);
    });
    return only && !another ? Object.assign(only, { field }) : [];
  });
}

/** Gives each column its meaning, and reports each that is guessed, withheld or still to be decided. */
export function settleColumns<Field extends string>(
  columns: Column<Field>[],
  rules: ColumnRules<Field>,
  { corrections, headingRow }: { corrections: Corrections; headingRow: number },
): RowProblem[] {
  rules.refine?.(columns);
  const withheld = columns.filter(({ isWithheld }) => isWithheld);
  for (const column of withheld) column.field = null;
  const flags = columns.filter((column) => !column.field && looksLikeFlag(column, rules));
  correct(columns, [...(Object.keys(rules.vocabulary) as Field[]), ...(rules.otherFields ?? [])], corrections);
  const unknown = columns.filter(({ index, field }) => !field && !corrections.some((each) => each.index === index));
  const guessed = recogniseByContents(
    columns,
    unknown.filter((column) => !flags.includes(column)),
    rules,
  );
  for (const column of columns) {
    column.needsDecision = unknown.includes(column) && flags.includes(column);
    const isUnknown = !flags.includes(column) && !Object.hasOwn(rules.vocabulary, column.field ?? '');
    column.isWatched = isUnknown || rules.watched.some((field) => field === column.field);
  }
  return columns.flatMap((column) => {
    const { heading, samples, needsDecision, isWithheld } = column;
    const params = { name: heading, value: samples.join(', ') };
    if (needsDecision) return rowProblems(headingRow, 'needsDecision', cellErrors.COLUMN_UNDECIDED(undefined, params));
    const isAskedFor = corrections.some(({ index, field }) => index === column.index && field);
    if (isWithheld)
      return rowProblems(
        headingRow,
        isAskedFor ? 'valueLeftOut' : 'worthChecking',
        cellErrors.COLUMN_WITHHELD(),
        heading,
      );
    if (!guessed.includes(column)) return [];
    return rowProblems(headingRow, 'worthChecking', cellErrors.COLUMN_GUESSED(undefined, params), heading);
  });
}
