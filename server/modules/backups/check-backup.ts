import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { knownMigrations } from '#platform/database/data-source.ts';
import { PlainError, systemErrorCode } from '#platform/plain-error.ts';
import { bytesOf, DamagedArchive, entriesIn, type Entry } from './archive.ts';
import { FORMAT, header, HEADER, isMediaName, QUEUE, tableOfPart, type Header } from './format.ts';

const newer = (path: string): PlainError =>
  new PlainError(`${path} was made by a newer release of First Faith; upgrade, then restore it. Nothing was changed.`);

async function readHeader(path: string, entry: Entry): Promise<Header> {
  if (entry.name !== HEADER) throw new DamagedArchive(`it does not begin with ${HEADER}`);
  const given: unknown = JSON.parse(String(await bytesOf(entry)));
  if (z.object({ format: z.number() }).parse(given).format > FORMAT) throw newer(path);
  return header.parse(given);
}

function isExpected({ tables }: Header, name: string): boolean {
  const table = tableOfPart(name);
  return table ? table === QUEUE.table || Object.hasOwn(tables, table) : isMediaName(name);
}

async function readThrough(path: string): Promise<Header> {
  let found: Header | undefined;
  for await (const entry of entriesIn(path)) {
    if (!found) found = await readHeader(path, entry);
    else if (!isExpected(found, entry.name)) throw new DamagedArchive('it holds a file that no backup has');
    else await pipeline(entry.content, new Writable({ write: (_chunk, _encoding, done) => done() }));
  }
  if (!found) throw new DamagedArchive('it is empty');
  return found;
}

/** Reads the whole file and opens nothing else. */
export async function checkBackup(path: string): Promise<Header> {
  const found = await readThrough(path).catch((error: unknown) => {
    if (error instanceof PlainError) throw error;
    const code = systemErrorCode(error);
    if (code && /^E[A-Z]+$/.test(code))
      throw new PlainError(`${path} cannot be read (${code}); check its name and who may read it.`);
    const cause = error instanceof DamagedArchive ? error.message : 'it is cut short or is another kind of file';
    throw new PlainError(`${path} is not a whole First Faith backup: ${cause}. Nothing was changed.`);
  });
  const known = await knownMigrations();
  if (found.migrations.some((name) => !known.includes(name))) throw newer(path);
  return found;
}
