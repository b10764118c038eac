import { randomUUID } from 'node:crypto';
import { read } from 'node:fs';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { UserError } from '#platform/errors.ts';
import { decodingErrors } from './errors.ts';

export const MEGABYTE: number = 1024 * 1024;

const PIECE_BYTES = MEGABYTE / 4;

/** Receives a file chunk by chunk, and throws as soon as it is past a limit. It must not retain a chunk. */
export type Watcher = (piece: Buffer, isLast: boolean) => void;

/** The limits of the file that a mutation accepts. */
export interface FileKind {
  megabytes: number;
  watch?: () => Watcher;
}

export function checkSize({ name, size }: { name: string; size: number }, { megabytes }: FileKind): void {
  if (size > megabytes * MEGABYTE) throw decodingErrors.FILE_TOO_LARGE('file', { name, megabytes });
}

/** Gathers chunks, always in the same buffer, since each write has its cost. Only the last piece is short. */
async function* inPieces(content: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const piece = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  for await (const chunk of content) {
    for (let taken = 0; taken < chunk.length; filled %= PIECE_BYTES) {
      const copied = chunk.copy(piece, filled, taken);
      [taken, filled] = [taken + copied, filled + copied];
      if (filled === PIECE_BYTES) yield piece;
    }
  }
  yield piece.subarray(0, filled);
}

/** Plain numbers, so that it can be passed to a thread. */
export interface OpenFile {
  fd: number;
  size: number;
}

/** Unlike a stream from `fs`, destroying this one leaves the file open. */
export function streamOf({ fd, size }: OpenFile): Readable {
  async function* chunks(): AsyncGenerator<Buffer> {
    for (let start = 0; start < size; start += MEGABYTE) {
      const chunk = Buffer.allocUnsafe(Math.min(MEGABYTE, size - start));
      const { bytesRead } = await promisify(read)(fd, chunk, 0, chunk.length, start);
      yield chunk.subarray(0, bytesRead);
    }
  }
  return Readable.from(chunks(), { objectMode: false });
}

/** The value of an `Upload` argument: a file that has arrived whole or been refused, and lasts until its request is answered. */
export class FileUpload implements OpenFile {
  readonly #handle: FileHandle;
  readonly fd: number;

  private constructor(
    handle: FileHandle,
    readonly name: string,
    readonly size: number,
    readonly refusal?: UserError,
  ) {
    this.#handle = handle;
    this.fd = handle.fd;
  }

  /** The file is unlinked before its first byte is written, so that not even a crash leaves it behind. */
  static async receive(
    declared: { name: string; size: number },
    content: AsyncIterable<Buffer>,
    kind: FileKind,
  ): Promise<FileUpload> {
    const path = join(tmpdir(), `first-faith-upload-${randomUUID()}`);
    const handle = await open(path, 'wx+', 0o600);
    const [{ name }, watcher] = [declared, kind.watch?.()];
    let size = 0;
    try {
      await unlink(path);
      checkSize(declared, kind);
      for await (const piece of inPieces(content)) {
        checkSize({ name, size: (size += piece.length) }, kind);
        watcher?.(piece, piece.length < PIECE_BYTES);
        await handle.writeFile(piece);
      }
      return new FileUpload(handle, name, size);
    } catch (error) {
      if (error instanceof UserError) return new FileUpload(handle, name, size, error);
      await handle.close();
      throw error;
    }
  }

  /** Call it inside `inTurn`, so that waiting files hold no memory. */
  async read(): Promise<Buffer> {
    const { buffer, bytesRead } = await this.#handle.read(Buffer.allocUnsafe(this.size), 0, this.size, 0);
    return buffer.subarray(0, bytesRead);
  }

  /** Replaces the content with bytes of the same length. */
  async overwrite(bytes: Buffer): Promise<void> {
    await this.#handle.write(bytes, 0, this.size, 0);
  }

  close(): Promise<void> {
    return this.#handle.close();
  }
}
