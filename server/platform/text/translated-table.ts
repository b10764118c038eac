import type { ObjectLiteral } from 'typeorm';
import type { Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from './locale.ts';
import type { Translation } from './translation.ts';

type TranslatedColumn<Row> = { [Name in keyof Row]: Row[Name] extends Translation | null ? Name : never }[keyof Row];

interface Description<Row, Column extends PropertyKey> {
  /** Who may see its gaps and mark them as still right. */
  scope: Scope;
  /** What one row is, such as "Photo". */
  kind: Bilingual;
  /** Each translated column, labelled as its form labels it. */
  columns: Partial<Record<Column, Bilingual>>;
  name: (row: Row, ctx: Context) => Bilingual | string | Promise<string>;
  /** Where a row is edited in the portal. */
  adminPath: (row: Row) => string;
  /** True for a text that no one will read again, such as a past banner. */
  isRetired?: (row: Row, ctx: Context, column: Column) => boolean;
  /** Where the scope does not open every row: an SQL condition on the row with this alias. */
  isVisible?: (ctx: Context, alias: string) => Promise<string>;
  /** True for a row that admin:translations does not open, such as one that may name people. */
  isKeptFromTranslator?: (row: Row, ctx: Context) => boolean;
  /**
   * Saves a translator's wording with the checks and search index of the row's own update, and tells nobody.
   * Null keeps the table from translators, as where a text says whom to pay.
   */
  reword: ((tx: Context, row: Row, changes: Partial<Record<Column, Translation>>) => Promise<unknown>) | null;
  /** Columns such as a place, of which a change is announced. A translator only adds their missing language. */
  fillOnly?: Column[];
  /** Columns whose wording could mislead. A translator only writes a language that is missing or left behind. */
  catchUpOnly?: Column[];
  /** For texts inside another table's column, whose class is no entity: reads them all as rows. */
  nested?: (ctx: Context) => Promise<Row[]>;
  /** Adds the texts that have no row until they are edited. */
  withDefaults?: (stored: Row[]) => Row[];
}

export interface TranslatedTable extends Description<ObjectLiteral, string> {
  entity: new () => ObjectLiteral;
}

/** A `reword` from an update that takes an id, an input and a version. */
export function rewordWith<Input>(
  update: (ctx: Context, id: string, input: Input, version: number) => Promise<unknown>,
): (tx: Context, row: { id: string; version: number }, changes: Input) => Promise<unknown> {
  return (tx, { id, version }, changes) => update(tx, id, changes, version);
}

/** For a row that is saved with its siblings, as part of its parent. */
export function replacing<Row extends { id: string }>(
  siblings: Row[],
  { id }: NoInfer<Row>,
  changes: NoInfer<Partial<Row>>,
): Row[] {
  return siblings.map((row) => (row.id === id ? { ...row, ...changes } : row));
}

/** Enters a table in the "needs translation" list. Put the result in the module's `translations`. */
export function translatedTable<Row extends { id: string }>(
  entity: new () => Row,
  description: Description<Row, TranslatedColumn<Row>>,
): TranslatedTable {
  return { entity, ...description } as unknown as TranslatedTable;
}
