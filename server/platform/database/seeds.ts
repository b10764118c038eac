import { Entity, PrimaryColumn } from 'typeorm';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';

/** One kind of sample. Both functions see only rows that are still marked `isSample`. */
export interface SampleSet {
  /** In the plural, such as "Photos". */
  label: Bilingual;
  count: (ctx: Context) => Promise<number>;
  /** Returns how many it removed. */
  remove: (tx: Context) => Promise<number>;
}

/** Remembers a seed, so that rows the church has removed never come back. */
@Entity('planted_seed')
export class AppliedSeed {
  @PrimaryColumn('text')
  name!: string;
}

export async function runSeeds(ctx: Context): Promise<void> {
  for (const { seed } of ctx.modules) {
    if (!seed) continue;
    await inTransaction(ctx, async (tx) => {
      await advisoryLock(tx, 'seeds');
      if (await tx.db.existsBy(AppliedSeed, { name: seed.name })) return;
      await seed.run(tx);
      await tx.db.insert(AppliedSeed, { name: seed.name });
    });
  }
}
