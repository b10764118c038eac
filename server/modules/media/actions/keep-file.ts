import type { Readable } from 'node:stream';
import type { Context } from '#platform/context.ts';
import { UserError } from '#platform/errors.ts';
import { mediaErrors } from '../errors.ts';

/** A storage failure is reported to the uploader as the site's, and its cause goes to the health page. */
export async function keepFile(ctx: Context, key: string, content: Buffer | Readable): Promise<void> {
  try {
    await ctx.storage.write(key, content);
  } catch (err) {
    if (err instanceof UserError) throw err;
    ctx.log.error({ err }, 'Storage refused a file');
    throw mediaErrors.STORAGE_REFUSED('file');
  }
}
