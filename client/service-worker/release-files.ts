import { PrecacheController } from 'workbox-precaching';
import { PAGE_CACHE } from '#shared/offline/page-copies.ts';
import type { LastingEvent, WorkerScope } from './scope.ts';

declare const self: WorkerScope;

export const ART_CACHE = 'ff-art';
const FILE_CACHE = 'ff-files';

export const precache = new PrecacheController({ cacheName: FILE_CACHE });
precache.addToCacheList(self.__WB_MANIFEST);

/** An open tab may be on an earlier release, and a worker that is installing saves files that this one does not list. */
export async function dropUnusedFiles(event: LastingEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 0 || self.registration.installing || self.registration.waiting) return;
  await precache.activate(event);
  const unused = (await caches.keys()).filter((name) => ![FILE_CACHE, PAGE_CACHE, ART_CACHE].includes(name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

export function savedFile(request: Request): Promise<Response | undefined> {
  return caches.match(precache.getCacheKeyForURL(request.url) ?? request, { ignoreVary: true });
}
