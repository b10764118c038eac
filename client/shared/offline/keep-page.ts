import { ALWAYS_SAVED, type PageCopy } from './page-copies.ts';

const asked = new Set<string>();

let worker: Promise<ServiceWorkerRegistration | undefined> | undefined;

/** Waits for the page's own files first. Without HTTPS, or with storage blocked, there is simply no worker. */
async function startWorker(): Promise<ServiceWorkerRegistration | undefined> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  try {
    await navigator.serviceWorker.register('/worker.js');
    return await navigator.serviceWorker.ready;
  } catch {
    return undefined;
  }
}

/** Asks the service worker to save a public page for reading offline. */
export async function keepPage(page: PageCopy): Promise<void> {
  if (import.meta.env.DEV) return;
  const { language } = page;
  const others = asked.has(language) ? [] : ALWAYS_SAVED.filter((path) => path !== page.path);
  asked.add(language);
  const registration = await (worker ??= startWorker());
  registration?.active?.postMessage([...others.map((path) => ({ path, language })), page]);
}
