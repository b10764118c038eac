import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, opendir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import type { Config } from '#platform/config.ts';
import { systemErrorCode } from '#platform/plain-error.ts';
import type { ByteRange, Storage } from './storage.ts';

const DRAFT = '.partial';
const ABANDONED_MS = 3_600_000;

function unlessMissing(error: unknown): undefined {
  if (systemErrorCode(error) === 'ENOENT') return undefined;
  throw error;
}

/** Readable by its owner alone, and never left half written under its own name. */
export async function writeWhole(path: string, content: Buffer | Readable): Promise<void> {
  const draft = `${path}.${randomUUID()}${DRAFT}`;
  try {
    await writeFile(draft, content, { flush: true, mode: 0o600 });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}

/** What `writeWhole` left in the folder when its process was killed. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  const names = (await readdir(folder).catch(unlessMissing)) ?? [];
  for (const path of names.filter((name) => name.endsWith(DRAFT)).map((name) => join(folder, name))) {
    const file = await stat(path).catch(unlessMissing);
    if (file && Date.now() - file.mtimeMs > ABANDONED_MS) await rm(path, { force: true });
  }
}

function diskStorage(root: string): Storage {
  async function* keysUnder(folder: string): AsyncGenerator<string> {
    for await (const entry of (await opendir(join(root, folder)).catch(unlessMissing)) ?? []) {
      if (entry.isDirectory()) yield* keysUnder(`${folder}${entry.name}/`);
      else if (!entry.name.endsWith(DRAFT)) yield folder + entry.name;
    }
  }
  async function* read(key: string, range?: ByteRange): AsyncGenerator<Buffer> {
    yield* createReadStream(join(root, key), range);
  }
  return {
    async write(key, content) {
      await mkdir(dirname(join(root, key)), { recursive: true, mode: 0o700 });
      await writeWhole(join(root, key), content);
    },
    async open(key) {
      const file = await stat(join(root, key)).catch(unlessMissing);
      return file && { size: file.size, stream: (range) => Readable.from(read(key, range), { objectMode: false }) };
    },
    remove: (key) => rm(join(root, key), { recursive: true, force: true }),
    keys: () => keysUnder(''),
  };
}

/** One folder of the bucket if there is one, and otherwise of the data folder. */
export async function openStorage({ s3, dataDir }: Config, area: 'media' | 'backups' | 'keys'): Promise<Storage> {
  // The SDK is large, so a site on one machine never loads it.
  return s3 ? (await import('./s3-storage.ts')).s3Storage(s3, `${area}/`) : diskStorage(join(dataDir, area));
}
