import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { Church, CHURCH_ID } from '../entities/church.ts';

/** Does not raise the version, so that a new logo causes no conflict for someone editing the details. */
function replaceLogo(ctx: Context, logoId: string | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const where = { id: CHURCH_ID };
    const before = await tx.db.findOneOrFail(Church, { where, lock: { mode: 'for_no_key_update' } });
    await tx.db.update(Church, where, { logoId });
    await releaseImage(tx, before.logoId);
    await audit(tx, before.name);
  });
}

export async function uploadLogo(ctx: Context, upload: FileUpload): Promise<void> {
  await replaceLogo(ctx, (await storeUploadedImage(ctx, upload)).id);
}

export function removeLogo(ctx: Context): Promise<void> {
  return replaceLogo(ctx, null);
}
