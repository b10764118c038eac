import type { Context } from '#platform/context.ts';
import type { Loader } from '#platform/database/loaders.ts';
import { isId } from '#platform/input.ts';
import { contentErrors } from '../errors.ts';

/** An upload that nothing used is removed after a day, which a form left open can outlast. */
export async function checkUpload(
  tx: Context,
  load: Loader<unknown>,
  field: string,
  id?: string | null,
): Promise<void> {
  if (typeof id !== 'string') return;
  if (!isId(id) || !(await load(tx, id))) throw contentErrors.UPLOAD_EXPIRED(field);
}
