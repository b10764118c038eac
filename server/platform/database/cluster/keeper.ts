// A process of its own. Its channel closes however the parent ends, kill -9 included, so the cluster is never orphaned.
import { setTimeout } from 'node:timers/promises';
import { exclusively, releaseCluster, runningPort, start, type Cluster } from './control.ts';

const WATCH_MS = 2000;

const cluster = JSON.parse(process.argv[2] ?? '') as Cluster;

const parentGone = new AbortController();
process.once('disconnect', () => parentGone.abort());

/** Nothing else would start a cluster that crashed or was killed for its memory. A failed start is tried again. */
async function restartIfStopped(): Promise<void> {
  if (runningPort(cluster.dataDir)) return;
  await exclusively(cluster.dataDir, async () => runningPort(cluster.dataDir) ?? start(cluster));
}

while (process.connected) {
  await setTimeout(WATCH_MS, undefined, { signal: parentGone.signal })
    .then(restartIfStopped)
    .catch(() => undefined);
}
await releaseCluster(cluster, process.pid);
