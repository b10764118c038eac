import type { Readable } from 'node:stream';
import { mediaErrors } from './errors.ts';

/** The value of an `Upload` argument. */
export type FileUpload = Promise<{ filename: string; createReadStream: () => Readable }>;

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

export async function readUpload(upload: FileUpload, megabytes: number): Promise<NamedFile> {
  const { filename, createReadStream } = await upload;
  const name = filename.slice(0, 200);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of createReadStream() as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > megabytes * 1024 * 1024) throw mediaErrors.FILE_TOO_LARGE('file', { name, megabytes });
    chunks.push(chunk);
  }
  return { name, bytes: Buffer.concat(chunks) };
}
