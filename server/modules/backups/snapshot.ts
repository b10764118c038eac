import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import pg from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import { retiredKeys } from '#platform/access/master-key.ts';
import type { Context } from '#platform/context.ts';
import { markBackupUnderWay } from '#platform/database/backup-lock.ts';
import { archiveOf, entryOf, type Entry } from './archive.ts';
import { FORMAT, HEADER, isOurs, MEDIA, partName, QUEUE, type Header } from './format.ts';

const PART_BYTES = 2 * 1024 * 1024;
const NEWLINE = 10;

const JOBS = `(
  SELECT task.identifier, payload, run_at, priority, greatest(max_attempts - attempts, 1), key
  FROM graphile_worker._private_jobs JOIN graphile_worker._private_tasks task ON task.id = task_id
  WHERE task.identifier NOT LIKE 'backup-%')`;

const compress = promisify(gzip);

/** Read from the catalogue, not from the entities, so that it also serves a database that is not yet upgraded. */
async function describe(client: pg.PoolClient): Promise<Pick<Header, 'migrations' | 'tables' | 'sequences'>> {
  const pairs = async <Value>(query: string): Promise<Record<string, Value>> =>
    Object.fromEntries((await client.query<[string, Value]>({ text: query, rowMode: 'array' })).rows);
  return {
    migrations: Object.keys(await pairs('SELECT name, id FROM migration ORDER BY id')),
    tables: await pairs(`
      SELECT relname, array_agg(attname::text ORDER BY attnum) FROM pg_class c JOIN pg_attribute ON attrelid = c.oid
      WHERE ${isOurs('c', 'relnamespace')} AND relkind = 'r' AND relname NOT IN ('migration', 'rate_limit', 'idempotency_key')
        AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
      GROUP BY relname ORDER BY relname`),
    sequences: await pairs(`
      SELECT sequencename, last_value::text FROM pg_sequences
      WHERE schemaname = current_schema() AND last_value IS NOT NULL AND sequencename <> 'migration_id_seq'`),
  };
}

async function* partsOf(client: pg.PoolClient, table: string, source: string): AsyncGenerator<Entry> {
  let [held, size, number]: [Buffer[], number, number] = [[], 0, 0];
  const part = async (rows: Buffer): Promise<Entry> => entryOf(partName(table, (number += 1)), await compress(rows));
  for await (const chunk of client.query(copyTo(`COPY ${source} TO STDOUT`)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    const rowsEnd = size < PART_BYTES ? 0 : chunk.lastIndexOf(NEWLINE) + 1;
    if (rowsEnd > 0) {
      yield await part(Buffer.concat([...held, chunk.subarray(0, rowsEnd)]));
      [held, size] = [[], chunk.length - rowsEnd];
    }
    held.push(chunk.subarray(rowsEnd));
  }
  if (size > 0) yield await part(Buffer.concat(held));
}

export const withColumns = (table: string, columns: string[]): string =>
  `${pg.escapeIdentifier(table)} (${columns.map(pg.escapeIdentifier).join(', ')})`;

async function* everything({ sidePool, storage, keyring, now }: Context): AsyncGenerator<Entry> {
  const client = await sidePool.connect();
  try {
    await markBackupUnderWay(client);
    const { masterKey, generation } = keyring;
    await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL DateStyle = 'ISO'");
    if ((await retiredKeys(client)).length !== generation) throw new Error('The master key has just changed');
    const header: Header = {
      format: FORMAT,
      createdAt: now.toISOString(),
      masterKey,
      ...(await describe(client)),
    };
    yield entryOf(HEADER, Buffer.from(JSON.stringify(header, null, 1)));
    for (const [table, columns] of Object.entries(header.tables))
      yield* partsOf(client, table, withColumns(table, columns));
    yield* partsOf(client, QUEUE.table, JOBS);
    await client.query('COMMIT');
    for await (const key of storage.keys()) {
      const file = await storage.open(key);
      if (file) yield { name: MEDIA + key, size: file.size, content: file.stream() };
    }
    // Fails if the connection, and with it the lock, was lost meanwhile.
    await client.query('SELECT 1');
  } finally {
    client.release(true);
  }
}

/** The whole site as of one instant. Nothing is read until the stream is. */
export function snapshotOf(ctx: Context): Readable {
  return archiveOf(everything(ctx));
}
