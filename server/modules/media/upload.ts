import type { Context } from '#platform/context.ts';
import { inTurn } from '#platform/files/turns.ts';
import type { FileUpload } from '#platform/files/upload.ts';

export type { FileUpload };

export interface NamedFile {
  name: string;
  bytes: Buffer;
}

/** Waits in the upload queue, so that only one file is in memory at a time. */
export function decodeUpload<Result>(
  { actor }: Context,
  upload: FileUpload,
  decode: (file: NamedFile) => Promise<Result>,
): Promise<Result> {
  return inTurn(actor, async () => decode({ name: upload.name, bytes: await upload.read() }));
}

/** What a file is by its first bytes, such as `webm`. */
export async function extensionFor(bytes: Buffer): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  return (await fileTypeFromBuffer(bytes.subarray(0, 4096)).catch(() => undefined))?.ext;
}
