import { randomUUID } from 'node:crypto';
import { read } from 'node:fs';
import { open, unlink, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';

export const MEGABYTE: number = 1024 * 1024;

/** Plain numbers, so that a thread can be told of it. */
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

/** The value of an `Upload` argument: a file that has arrived whole, and lasts until its request is answered. */
export class FileUpload implements OpenFile {
  readonly #handle: FileHandle;
  readonly fd: number;

  private constructor(
    handle: FileHandle,
    readonly name: string,
    readonly size: number,
  ) {
    this.#handle = handle;
    this.fd = handle.fd;
  }

  /** The file is unlinked before its first byte is written, so that not even a crash leaves it behind. */
  static async receive(name: string, content: AsyncIterable<Buffer>): Promise<FileUpload> {
    const path = join(tmpdir(), `first-faith-upload-${randomUUID()}`);
    const handle = await open(path, 'wx+', 0o600);
    try {
      await unlink(path);
      for await (const chunk of content) await handle.writeFile(chunk);
      return new FileUpload(handle, name, (await handle.stat()).size);
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  /** Call it inside `inTurn`, so that waiting files hold no memory. */
  async read(): Promise<Buffer> {
    const { buffer, bytesRead } = await this.#handle.read(Buffer.allocUnsafe(this.size), 0, this.size, 0);
    return buffer.subarray(0, bytesRead);
  }

  /** Replaces the content with as many other bytes. */
  async overwrite(bytes: Buffer): Promise<void> {
    await this.#handle.write(bytes, 0, this.size, 0);
  }

  close(): Promise<void> {
    return this.#handle.close();
  }
}
