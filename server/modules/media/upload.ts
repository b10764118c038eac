import type { Context } from '#platform/context.ts';
import { inTurn } from '#platform/files/turns.ts';
import type { FileUpload } from '#platform/files/upload.ts';

export type { FileUpload };

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

/** Holds the file in memory only for its turn. */
export function decodeUpload<Result>(
  { actor }: Context,
  upload: FileUpload,
  decode: (file: NamedFile) => Promise<Result>,
): Promise<Result> {
  return inTurn(actor, async () => decode({ name: upload.name, bytes: await upload.read() }));
}
