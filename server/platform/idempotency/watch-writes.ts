import type { EntityManager } from 'typeorm';

const WRITING_METHODS = ['insert', 'save', 'upsert', 'update', 'increment', 'decrement', 'delete', 'remove'] as const;
const WRITING_SQL = /\b(INSERT|UPDATE|DELETE|add_job)\b/;

type Work = (tx: EntityManager) => Promise<unknown>;

/** The same manager, but `mark` commits together with its first transaction or lone write. */
export function markingFirstWrite(db: EntityManager, mark: (tx: EntityManager) => Promise<void>): EntityManager {
  let isMarked = false;

  async function transaction(work: Work): Promise<unknown> {
    const result = await db.transaction(async (tx) => {
      const value = await work(tx);
      if (!isMarked) await mark(tx);
      return value;
    });
    isMarked = true;
    return result;
  }

  const write = (work: Work): Promise<unknown> => (isMarked ? work(db) : transaction(work));
  const writers = WRITING_METHODS.map((name) => [
    name,
    (...args: unknown[]) => write((tx) => (tx[name] as (...all: unknown[]) => Promise<unknown>)(...args)),
  ]);
  return Object.assign(Object.create(db) as EntityManager, Object.fromEntries(writers) as object, {
    transaction,
    query: (sql: string, values?: unknown[]) =>
      WRITING_SQL.test(sql) ? write((tx) => tx.query(sql, values)) : db.query(sql, values),
  });
}
