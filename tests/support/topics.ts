import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { defineTopic } from '#platform/jobs/pub-sub.ts';

const marker = defineTopic('marker');

/** The system context of each site that runs in this process, by its address. */
export const runningSites = new Map();

/**
 * An event may reach a site after its mutation has been answered, and so enter a subscription opened since.
 * PostgreSQL delivers in order, so once a marker has arrived, every earlier event has.
 */
export async function earlierEventsDelivered(url) {
  const ctx = runningSites.get(url)?.();
  if (!ctx) return;
  const key = randomUUID();
  const markers = marker.subscribe(ctx, key);
  let hasArrived = false;
  void markers.next().then(() => (hasArrived = true));
  await marker.publish(ctx, key, {});
  await expect.poll(() => hasArrived, { timeout: 30_000, interval: 5 }).toBe(true);
  await markers.return();
}
