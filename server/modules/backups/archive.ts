import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract, pack } from 'tar-stream';

/** One file of the archive. Its content must be read before the next is asked for. */
export interface Entry {
  name: string;
  size: number;
  content: AsyncIterable<Buffer> | Iterable<Buffer>;
}

export class DamagedArchive extends Error {}

const SEAL = 'checksum.txt';
const MEGABYTES_IN_MEMORY = 64;

export const entryOf = (name: string, bytes: Buffer): Entry => ({ name, size: bytes.length, content: [bytes] });

export function bytesOf({ name, size, content }: Entry): Promise<Buffer> {
  if (size > MEGABYTES_IN_MEMORY * 1024 * 1024)
    throw new DamagedArchive(`${name} is larger than ${MEGABYTES_IN_MEMORY} MB`);
  return buffer(Readable.from(content));
}

async function* hashed({ name, size, content }: Entry, hash: Hash): AsyncGenerator<Buffer> {
  hash.update(`${name}\n${size}\n`);
  for await (const chunk of content) {
    hash.update(chunk);
    yield chunk;
  }
}

/** A tar file whose last entry is the SHA-256 of all the names, sizes and contents before it. */
export function archiveOf(entries: AsyncIterable<Entry>): Readable {
  const tar = pack();
  const hash = createHash('sha256');
  async function fill(): Promise<void> {
    for await (const entry of entries) {
      const sink = tar.entry({ name: entry.name, size: entry.size, mode: 0o600 });
      await pipeline(hashed(entry, hash), sink as unknown as NodeJS.WritableStream);
    }
    tar.entry({ name: SEAL, mode: 0o600 }, hash.digest('hex'));
    tar.finalize();
  }
  async function* bytes(): AsyncGenerator<Buffer> {
    const filling = fill().catch((error: Error) => tar.destroy(error));
    yield* tar as AsyncIterable<Buffer>;
    await filling;
  }
  return Readable.from(bytes(), { objectMode: false });
}

/** Throws after the last entry unless the file was whole and unchanged, so nothing may be relied on before then. */
export async function* entriesIn(path: string): AsyncGenerator<Entry> {
  const tar = extract();
  const hash = createHash('sha256');
  const file = createReadStream(path).on('error', (error) => tar.destroy(error));
  file.pipe(tar as unknown as NodeJS.WritableStream);
  try {
    for await (const source of tar) {
      const entry = { name: source.header.name, size: source.header.size, content: source as AsyncIterable<Buffer> };
      if (entry.name !== SEAL) yield { ...entry, content: hashed(entry, hash) };
      else if (String(await bytesOf(entry)) === hash.digest('hex')) return;
      else throw new DamagedArchive('its checksum does not match');
    }
    throw new DamagedArchive('it is cut short');
  } finally {
    file.destroy();
  }
}
