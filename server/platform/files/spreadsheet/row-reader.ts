import { commonErrors, UserError } from '#platform/errors.ts';
import type { Column } from './columns.ts';
import { cellErrors } from './errors.ts';
import { rowProblems, type Effect, type RowProblem } from './problems.ts';
import { LONGEST_CELL, type Row } from './sheet.ts';
import type { Table } from './table.ts';
import { isPlaceholder } from './values.ts';

export interface RowReader<Field> {
  number: number;
  /** The value of each column for the field, best first. One that cannot be read is recorded as a problem. */
  all: <Value>(field: Field, read: ReadCell<Value>, isBlank?: (text: string) => boolean) => Value[];
  /** The first that can be read. A column that loses a different value to it is reported, once. */
  first: <Value>(field: Field, read: ReadCell<Value>, isBlank?: (text: string) => boolean) => Value | null;
  at: <Value>(column: Column<Field>, read: ReadCell<Value>, isBlank?: (text: string) => boolean) => Value | null;
  report: (effect: Effect, error: UserError) => void;
}

/** Throws a UserError to leave the value out, or calls `doubt` to keep it and say so. `written` has its line breaks. */
export type ReadCell<Value> = (
  text: string,
  doubt: (error: UserError) => void,
  heading: string,
  written?: string,
) => Value;

/** For a text that keeps its line breaks. */
export function asWritten<Value>(read: (text: string) => Value): ReadCell<Value> {
  return (text, _, __, written = text) => read(written);
}

/** For a list, where a line break separates items as a semicolon does. */
export function asList<Value>(read: ReadCell<Value>): ReadCell<Value> {
  return (text, doubt, heading, written) => read(written?.replace(/[,;]?\n+/g, '; ') ?? text, doubt, heading);
}

/** For a cell that may list several values where only one can be kept. */
export function firstListed(read: (text: string) => string[]): ReadCell<string> {
  return (value, doubt) => {
    const [first = '', ...others] = read(value);
    if (others.length > 0) doubt(cellErrors.CELL_SEVERAL_VALUES(undefined, { value }));
    return first;
  };
}

const NONE: never[] = [];

/** What Spanish looks like in the wrong encoding: JosÃ©, Jos√©, JosŽ, JosÈ, Mu–oz. */
const GARBLED = /[ÃÂ√][^ -~]|â€|\ufffd|[a-z][À-ÞŽŸ]|[A-Za-z][‡·˙¸–œ][a-z]/;
/** What else Windows-1252 and Mac Roman make of each other's Spanish: RÌos, Sof’a, MU—OZ, çngel, JOS…, OíBrien. */
const SWAPPED =
  /[·ÈÌÛ˙Ò¸Õ⁄‡ŽœŸƒîò„]|\p{L}[–—]\p{L}|(?<!\p{L})[¡…”ç]\p{Ll}|\p{Lu}[…ê](?!\p{Ll})|\p{L}’(?!s\b)\p{Ll}|\p{Ll}[—‘]|Oí\p{Lu}/u;

/** Reads rows by field, and adds what goes wrong to `problems`. */
export function rowReaders<Field>(
  { columns, headingRow, isEncodingUnsure, alarms }: Table<Field>,
  problems: RowProblem[],
): (row: Row) => RowReader<Field> {
  const ranked = columns.toSorted((a, b) => a.rank - b.rank);
  const byField = Map.groupBy(ranked, ({ field }) => field);
  let mayStop = isEncodingUnsure;
  /** Once is enough: the remedy is for the whole file. */
  function stopsOn(value: string, row: number, column?: string): boolean {
    if (!mayStop || !(GARBLED.test(value) || SWAPPED.test(value))) return false;
    problems.push(...rowProblems(row, 'stopsImport', cellErrors.CELL_ENCODING_UNSURE(undefined, { value }), column));
    mayStop = false;
    return true;
  }
  for (const { heading } of columns) stopsOn(heading, headingRow);
  const watched = columns.filter(({ isWatched }) => isWatched);
  const outranked = new Set<Column<Field>>();
  return ({ number, cells, multiline }) => {
    const report = (effect: Effect, error: UserError, column?: string): void =>
      void problems.push(...rowProblems(number, effect, error, column));

    function at<Value>(
      { index, heading }: Column<Field>,
      read: ReadCell<Value>,
      isBlank = isPlaceholder,
    ): Value | null {
      const text = cells[index];
      if (!text) return null;
      try {
        if (text.length > LONGEST_CELL) throw commonErrors.TOO_LONG(undefined, { limit: LONGEST_CELL });
        if (/[^ -~]/.test(text) && !stopsOn(text, number, heading) && GARBLED.test(text))
          report('worthChecking', cellErrors.CELL_GARBLED(undefined, { value: text }), heading);
        const doubt = (error: UserError): void => report('worthChecking', error, heading);
        return isBlank(text) ? null : read(text, doubt, heading, multiline?.[index]);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        report('valueLeftOut', error, heading);
        return null;
      }
    }

    function first<Value>(field: Field, read: ReadCell<Value>, isBlank = isPlaceholder): Value | null {
      let kept: { column: Column<Field>; value: Value } | undefined;
      for (const column of byField.get(field) ?? NONE) {
        const text = cells[column.index] ?? '';
        if (!kept) {
          const value = at(column, read, isBlank);
          if (value !== null) kept = { column, value };
        } else if (!outranked.has(column) && !isBlank(text) && text !== cells[kept.column.index]) {
          outranked.add(column);
          const params = { value: text, name: kept.column.heading };
          report('worthChecking', cellErrors.COLUMN_OUTRANKED(undefined, params), column.heading);
        }
      }
      return kept ? kept.value : null;
    }

    for (const { index, heading } of watched) {
      const value = cells[index];
      if (value && alarms.test(value)) report('worthChecking', cellErrors.CELL_ALARMING(undefined, { value }), heading);
    }
    return {
      number,
      report,
      at,
      first,
      all: (field, read, isBlank) =>
        byField
          .get(field)
          ?.map((column) => at(column, read, isBlank))
          .filter((value) => value !== null) ?? [],
    };
  };
}
