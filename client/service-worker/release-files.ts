import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;

const PREFIX = 'ff-release-';
const FILES = self.__WB_MANIFEST;

async function nameOfRelease(): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(FILES)));
  return PREFIX + new DataView(digest).getBigUint64(0).toString(36);
}

const cacheName = nameOfRelease();

export async function saveFiles(paths: string[]): Promise<void> {
  const cache = await caches.open(await cacheName);
  const saved = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  await cache.addAll([...new Set(paths)].filter((path) => !saved.has(path)));
}

export function saveRelease(): Promise<void> {
  return saveFiles(FILES.map(({ url }) => `/${url}`));
}

/** The release before this one stays, for tabs that are still open on it. */
export async function dropOldReleases(): Promise<void> {
  const current = await cacheName;
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== current);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
}

export async function savedFile(request: Request): Promise<Response | undefined> {
  const current = await caches.match(request, { ignoreVary: true, cacheName: await cacheName });
  return current ?? caches.match(request, { ignoreVary: true });
}
