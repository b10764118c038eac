// Shared by the pages and the service worker. A copy is the server's HTML, which is always a guest's view.

export const PAGE_CACHE = 'ff-pages';

/** Saved at every visit, so that the app can always open. */
export const ALWAYS_SAVED = ['/offline', '/'];

export interface PageCopy {
  path: string;
  language: string;
}

export const addressOf = ({ path, language }: PageCopy): string => `${path}?lng=${language}`;

/** The most recently saved first. */
export async function listCopies(): Promise<PageCopy[]> {
  const requests = (await caches.has(PAGE_CACHE)) ? await (await caches.open(PAGE_CACHE)).keys() : [];
  return requests
    .map(({ url }) => new URL(url))
    .map(({ pathname, searchParams }) => ({ path: pathname, language: searchParams.get('lng') ?? '' }))
    .reverse();
}

export function readCopy(copy: PageCopy): Promise<Response | undefined> {
  return caches.match(addressOf(copy), { cacheName: PAGE_CACHE, ignoreVary: true });
}

/** Those in the language first, and otherwise in the same order. */
export function preferring(language: string | undefined, copies: PageCopy[]): PageCopy[] {
  return [...copies].sort((a, b) => Number(b.language === language) - Number(a.language === language));
}
