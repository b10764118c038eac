import type { Readable } from 'node:stream';
import type { Context } from '#platform/context.ts';
import { UserError } from '#platform/errors.ts';
import { mediaErrors } from '../errors.ts';

/** The uploader is told that the fault is not their file's, and the health page gets the cause. */
export async function keepFile(ctx: Context, key: string, content: Buffer | Readable): Promise<void> {
  try {
    await ctx.storage.write(key, content);
  } catch (err) {
    if (err instanceof UserError) throw err;
    ctx.log.error({ err }, 'Storage refused a file');
    throw mediaErrors.STORAGE_REFUSED('file');
  }
}
