import { advisoryLock, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';

interface Placed {
  id: string;
  position: number;
}

async function lockedList<Row extends Placed>(tx: Context, entity: new () => Row): Promise<Row[]> {
  await advisoryLock(tx, `order-${entity.name}`);
  return (await tx.db.find(entity)).sort((a, b) => a.position - b.position);
}

/** The position for a new last row. Throws if the list is full. */
export async function lastPlace(tx: Context, entity: new () => Placed, limit: number): Promise<number> {
  const rows = await lockedList(tx, entity);
  if (rows.length >= limit) throw commonErrors.TOO_MANY(undefined, { limit });
  return (rows.at(-1)?.position ?? -1) + 1;
}

/** Versions stay as they are: a new order is no reason to stop someone who is editing a row. */
export async function moveRow<Row extends Placed>(
  tx: Context,
  entity: new () => Row,
  id: string,
  to: number,
): Promise<Row> {
  const rows = await lockedList(tx, entity);
  const moved = found(rows.find((row) => row.id === id));
  const { position } = readFields({ position: to }, { position: wholeNumber(0, rows.length - 1) });
  const order = rows.filter((row) => row !== moved);
  order.splice(position, 0, moved);
  for (const [index, row] of order.entries()) await tx.db.update<Placed>(entity, { id: row.id }, { position: index });
  return moved;
}
