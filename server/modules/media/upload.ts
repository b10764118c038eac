import type { Context } from '#platform/context.ts';
import { inTurn } from '#platform/files/turns.ts';
import { MEGABYTE, type FileUpload } from '#platform/files/upload.ts';
import { mediaErrors } from './errors.ts';

export type { FileUpload };

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

export function withinSize(upload: FileUpload, megabytes: number): FileUpload {
  if (upload.size > megabytes * MEGABYTE) throw mediaErrors.FILE_TOO_LARGE('file', { name: upload.name, megabytes });
  return upload;
}

/** Holds the file in memory only for its turn. */
export function decodeUpload<Result>(
  { actor }: Context,
  upload: FileUpload,
  megabytes: number,
  decode: (file: NamedFile) => Promise<Result>,
): Promise<Result> {
  const { name } = withinSize(upload, megabytes);
  return inTurn(actor, async () => decode({ name, bytes: await upload.read() }));
}
