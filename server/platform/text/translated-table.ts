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
  name: (row: Row) => Bilingual | string;
  /** Where a row is edited in the portal. */
  adminPath: (row: Row) => string;
  /** True for a text that no one will read again, such as a past banner. */
  isRetired?: (row: Row, ctx: Context, column: Column) => boolean;
  /** Where the scope does not open every row: an SQL condition on the row with this alias. */
  isVisible?: (ctx: Context, alias: string) => Promise<string>;
}

export interface TranslatedTable extends Description<ObjectLiteral, string> {
  entity: new () => ObjectLiteral;
}

/** Enters a table in the "needs translation" list. Put the result in the module's `translations`. */
export function translatedTable<Row extends { id: string }>(
  entity: new () => Row,
  description: Description<Row, TranslatedColumn<Row>>,
): TranslatedTable {
  return { entity, ...description } as unknown as TranslatedTable;
}
