import { Entity, PrimaryColumn } from 'typeorm';
import { inTransaction, lockName, type Context } from './context.ts';
import type { Bilingual } from './locale.ts';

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
export class PlantedSeed {
  @PrimaryColumn('text')
  name!: string;
}

export async function plantSeeds(ctx: Context): Promise<void> {
  for (const { seed } of ctx.modules) {
    if (!seed) continue;
    await inTransaction(ctx, async (tx) => {
      await lockName(tx, 'seeds');
      if (await tx.db.existsBy(PlantedSeed, { name: seed.name })) return;
      await seed.plant(tx);
      await tx.db.insert(PlantedSeed, { name: seed.name });
    });
  }
}
