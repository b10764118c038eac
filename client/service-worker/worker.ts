import type { PageCopy } from '#shared/offline/page-copies.ts';
import { openPage, renewPages, savePages } from './pages.ts';
import { dropUnusedFiles, precache, savedFile } from './release-files.ts';
import type { WorkerScope } from './scope.ts';

declare const self: WorkerScope;

self.addEventListener('install', (event) => {
  event.waitUntil(
    precache
      .install(event)
      .then(renewPages)
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener('message', (event) => {
  event.waitUntil(savePages(event.data as PageCopy[]));
});

// Nothing that passes through here is stored, so no member's data can be. The API and uploads are left alone.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin || /^\/(graphql|media)\b/.test(pathname)) return;
  if (request.mode === 'navigate') {
    event.respondWith(openPage(request).catch(() => fetch(request)));
    event.waitUntil(dropUnusedFiles(event));
  } else if (/^\/(assets|icons|art)\/.*(?<!\.mp4)$/.test(pathname)) {
    event.respondWith(
      savedFile(request)
        .catch(() => undefined)
        .then((saved) => saved ?? fetch(request)),
    );
  }
});
