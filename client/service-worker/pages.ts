import { OFFLINE_COPY_HEADER } from '#server/app/page-contract.ts';
import {
  addressOf,
  ALWAYS_SAVED,
  listCopies,
  PAGE_CACHE,
  preferring,
  readCopy,
  type PageCopy,
} from '#shared/offline/page-copies.ts';
import { ART_CACHE } from './release-files.ts';

const MOST_COPIES = 50;
const NETWORK_TIMEOUT_MS = 5000;
const RECENT_MS = 30 * 60_000;
const ART = /(?<= src=")\/art\/[\w/-]+\.(?:webp|svg)(?=")/g;

/** Fetched without cookies or a token, and saved only if the server marks it as an offline copy. */
async function savePage(copy: PageCopy): Promise<void> {
  const cache = await caches.open(PAGE_CACHE);
  const response = await fetch(addressOf(copy), { credentials: 'omit', redirect: 'error' });
  const isFit = response.headers.has(OFFLINE_COPY_HEADER);
  if (isFit || response.status === 404) await dropCopies([copy]);
  if (!isFit) return;
  await cache.put(addressOf(copy), response.clone());
  const art = new Set((await response.text()).match(ART));
  await (await caches.open(ART_CACHE)).addAll(art);
}

/** One after another, since the order of saving tells which are oldest and which language was read last. */
export async function savePages(copies: PageCopy[]): Promise<void> {
  // Being offline, or out of space, leaves the earlier copy.
  for (const copy of copies) await savePage(copy).catch(() => undefined);
  await dropCopies((await listCopies()).filter(({ path }) => !ALWAYS_SAVED.includes(path)).slice(MOST_COPIES));
}

/** Saved pages refer to their release's files, so a new release fetches them again, and keeps none that it cannot. */
export async function renewPages(): Promise<void> {
  const copies = await listCopies();
  await dropCopies(copies);
  await savePages(copies.reverse());
}

const isCopyOf = ({ pathname }: URL, { path }: PageCopy): boolean => path === pathname.replace(/(.)\/+$/, '$1');

async function dropCopies(copies: PageCopy[]): Promise<void> {
  const cache = await caches.open(PAGE_CACHE);
  await Promise.all(copies.map((copy) => cache.delete(addressOf(copy), { ignoreVary: true })));
}

async function copyFor(url: URL): Promise<Response | undefined> {
  const copies = await listCopies();
  const ofPage = copies.filter((each) => isCopyOf(url, each));
  const [copy] = preferring(url.searchParams.get('lng') ?? copies[0]?.language, ofPage);
  return copy && readCopy(copy);
}

/** Copies are saved without a filter, search or page number, and would not match an address that has one. */
const isPlain = ({ searchParams }: URL): boolean => [...searchParams.keys()].every((name) => name === 'lng');

async function withoutNetwork(url: URL): Promise<Response | undefined> {
  const copy = await copyFor(url);
  if (copy) return isPlain(url) ? copy : Response.redirect(url.pathname);
  // The address that was wanted goes after the #, where it is neither sent nor saved.
  const offlinePage = new URL(`/offline#${url.pathname}${url.search}`, url);
  return (await copyFor(offlinePage)) && Response.redirect(offlinePage);
}

/** An older one may show what has since been taken down. */
async function recentCopyFor(url: URL): Promise<Response | undefined> {
  const copy = isPlain(url) ? await copyFor(url) : undefined;
  return Date.now() - Date.parse(copy?.headers.get('Date') ?? '') < RECENT_MS ? copy : undefined;
}

/** Network first. Falls back to a saved copy when the network fails, or to a recent copy when it is slow. */
export async function openPage(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const fresh = fetch(request).catch(() => Response.error());
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = (await Promise.race([fresh, slow])) ?? (await recentCopyFor(url)) ?? (await fresh);
  if (response.status === 404) await dropCopies((await listCopies()).filter((copy) => isCopyOf(url, copy)));
  const isUnreachable = response.type === 'error' || response.status >= 502;
  return (isUnreachable ? await withoutNetwork(url) : undefined) ?? response;
}
