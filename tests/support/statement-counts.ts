import pg from 'pg';
import { expect, onTestFinished, vi } from 'vitest';

/** How often each SQL statement runs for each query. Lists of parameters count as one. */
export async function statementCounts(queries) {
  const sql = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => sql.mockRestore());
  const all = [];
  for (const { caller, query, variables } of queries) {
    sql.mockClear();
    expect((await caller.request(query, variables)).errors, query).toBeUndefined();
    const counts = new Map();
    for (const [statement] of sql.mock.calls) {
      const shape = (statement.text ?? statement).replace(/\$\d+(, ?\$\d+)*/g, '?');
      counts.set(shape, (counts.get(shape) ?? 0) + 1);
    }
    all.push(counts);
  }
  return all;
}
