import type { EntityTarget, FindOptionsWhere } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { revised, type Translation } from '#platform/text/translation.ts';

interface Versioned {
  id: string;
  version: number;
}

export interface Edit<Row> {
  id: string;
  /** The version that the editor opened. Omitted, the last writer wins. */
  version?: number | null;
  changes: Partial<Row>;
}

function isTranslation(value: unknown): value is Translation {
  return typeof value === 'object' && value !== null && 'en' in value && 'es' in value;
}

/** For a row that is locked already. */
export function checkVersion(row: Versioned, opened: number | null | undefined): void {
  if (typeof opened === 'number' && opened !== row.version) {
    throw commonErrors.EDIT_CONFLICT(undefined, { version: row.version });
  }
}

/** Holds the row until the transaction ends, unless someone else saved first. */
export async function lockForEdit<Row extends Versioned>(
  tx: Context,
  entity: EntityTarget<Row>,
  { id, version }: Omit<Edit<Row>, 'changes'>,
): Promise<Row> {
  const where = { id } as FindOptionsWhere<Row>;
  const row = found(await tx.db.findOne(entity, { where, lock: { mode: 'for_no_key_update' } }));
  checkVersion(row, version);
  return row;
}

/** The row's next version. Each text that changed in only one language marks the other as outdated. */
export function edited<Row extends Versioned>(row: Row, changes: Partial<Row>): Row {
  const values = Object.entries(changes).map(([name, value]): [string, unknown] => {
    const before: unknown = row[name as keyof Row];
    return [name, isTranslation(before) && isTranslation(value) ? revised(before, value) : value];
  });
  return { ...row, ...Object.fromEntries(values), version: row.version + 1 };
}

/** Applies an edit inside a transaction, unless someone else saved first. */
export async function saveEdit<Row extends Versioned>(
  tx: Context,
  entity: EntityTarget<Row>,
  edit: Edit<Row>,
): Promise<Row> {
  const row = await lockForEdit(tx, entity, edit);
  return tx.db.save(entity, Object.assign(row, edited(row, edit.changes)));
}
