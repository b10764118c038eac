import { inTransaction, type Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import type { LiveStream } from '../entities/live-stream.ts';
import { chatOpensAt } from '../timing.ts';
import { liveTopic, WHOLE_SITE } from '../topics.ts';

/** Ends any stream that a later one has replaced, and tells every open page. */
export async function broadcastLive(tx: Context): Promise<void> {
  await tx.db.query(
    `UPDATE live_stream SET ends_at = last.starts_at
     FROM (SELECT max(starts_at) AS starts_at FROM live_stream WHERE starts_at <= $1) last
     WHERE live_stream.starts_at < last.starts_at AND ends_at > last.starts_at`,
    [tx.now],
  );
  // First, so that the pages that then ask are not answered from the cache.
  await invalidatePublicCache(tx);
  await liveTopic.publish(tx, WHOLE_SITE, {});
}

export const broadcastJob = defineJob<object>('live-announce', (ctx) => inTransaction(ctx, broadcastLive));

/** Tells open pages now, and again at each moment that the clock changes what they show. */
export async function broadcastStream(tx: Context, stream: LiveStream): Promise<void> {
  const moments = { chat: chatOpensAt(stream), start: stream.startsAt, end: stream.endsAt };
  for (const [name, runAt] of Object.entries(moments)) {
    if (runAt > tx.now) await broadcastJob.enqueue(tx, {}, { runAt, key: `live-${name}-${stream.id}` });
  }
  await broadcastLive(tx);
}
