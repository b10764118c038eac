import type { OutgoingHttpHeaders } from 'node:http';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';

export const PUBLIC_CHANGE_CHANNEL = 'public_change';

export interface EncodedAnswer {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

export type CachedAnswer = Record<'plain' | 'gzipped', EncodedAnswer>;

/** Finished answers for guests. The short life lets scheduled content appear on time. */
export class PublicCache {
  private generation = 0;
  private readonly answers = new LRUCache<string, CachedAnswer>({
    ttl: 15_000,
    perf: { now: () => Date.now() },
    ttlResolution: 0,
    // However short an answer is, its headers and zlib's buffer hold about 18 kB.
    max: 2000,
    maxSize: 24 * 1024 * 1024,
    sizeCalculation: ({ plain, gzipped }, key) => plain.body.length + gzipped.body.length + key.length,
  });

  get(key: string): CachedAnswer | undefined {
    return this.answers.get(key);
  }

  /** Call before computing an answer. It is not cached if the cache was cleared meanwhile. */
  reserve(key: string): (answer: CachedAnswer) => void {
    const startedIn = this.generation;
    return (answer) => {
      if (startedIn === this.generation) this.answers.set(key, answer);
    };
  }

  clear(): void {
    this.generation += 1;
    this.answers.clear();
  }
}

/** Empties the cache of every process. It follows each admin mutation by itself. */
export async function invalidatePublicCache(ctx: { db: EntityManager; publicCache: PublicCache }): Promise<void> {
  ctx.publicCache.clear();
  await ctx.db.query(`NOTIFY ${PUBLIC_CHANGE_CHANNEL}`);
}
