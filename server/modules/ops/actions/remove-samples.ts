import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';

/** Higher modules go first, since their samples may refer to those of lower ones. */
export function removeSamples(ctx: Context): Promise<number> {
  return inTransaction(ctx, async (tx) => {
    let removed = 0;
    for (const { remove } of tx.modules.flatMap(({ samples = [] }) => samples).reverse()) removed += await remove(tx);
    await audit(tx, null, { removed });
    return removed;
  });
}
