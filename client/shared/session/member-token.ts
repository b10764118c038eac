import { createClient, fetchExchange, type Client } from 'urql';
import { SessionRefreshDocument, type SessionRefreshMutation } from '#generated/session.ts';
import type { Credentials } from '#shared/api/client.ts';
import { readStored, STORAGE_KEYS, store } from '#shared/storage.ts';

const RENEW_EARLY_MS = 60_000;

const changes = new EventTarget();

/** How far this device's clock is ahead of the server's, as the last token to arrive showed. */
let clockLeadMs = 0;

function claims(): { sid: string; exp: number; iat: unknown } | undefined {
  try {
    const [, body = ''] = /^[\w-]+\.([\w-]+)\.[\w-]+$/.exec(readStored('accessToken') ?? '') ?? [];
    const { sid, exp, iat } = JSON.parse(atob(body.replaceAll('-', '+').replaceAll('_', '/'))) as Record<
      string,
      unknown
    >;
    return typeof sid === 'string' && typeof exp === 'number' ? { sid, exp, iat } : undefined;
  } catch {
    return undefined;
  }
}

/** Stays the same across refreshes, and changes with each sign-in. */
export function currentSessionId(): string | null {
  return claims()?.sid ?? null;
}

export function setAccessToken(token: string | null): void {
  const before = currentSessionId();
  store('accessToken', token);
  const issuedAt = claims()?.iat;
  if (typeof issuedAt === 'number') clockLeadMs = Date.now() - issuedAt * 1000;
  if (currentSessionId() !== before) store('adminToken', null);
  if (!token) store('unsentEntries', null);
  changes.dispatchEvent(new Event('change'));
}

/** Also fires when another tab signs in or out. */
export function onSessionChange(listener: () => void): () => void {
  const listeners = new AbortController();
  changes.addEventListener('change', listener, listeners);
  addEventListener('storage', ({ key }) => (key === null || key === STORAGE_KEYS.accessToken) && listener(), listeners);
  return () => listeners.abort();
}

/** Each is awaited before signing out, after which nothing more of the member's can be sent. */
export const signOutHooks = new Set<() => Promise<void>>();

let cookieClient: Client | undefined;
let refreshing: Promise<void> | undefined;

async function refresh(): Promise<void> {
  cookieClient ??= createClient({ url: '/graphql', exchanges: [fetchExchange] });
  const before = readStored('accessToken');
  const { data } = await cookieClient.mutation<SessionRefreshMutation>(SessionRefreshDocument, {});
  // A network failure signs nobody out, and a late response does not undo a newer sign-in.
  if (!data || readStored('accessToken') !== before) return;
  const { accessToken, requiresTwoFactor } = data.sessionRefresh;
  setAccessToken(requiresTwoFactor ? null : accessToken);
}

function renew(): Promise<void> {
  return (refreshing ??= refresh().finally(() => (refreshing = undefined)));
}

export const memberCredentials: Credentials = {
  token: () => (claims() ? readStored('accessToken') : null),
  isDue: () => (claims()?.exp ?? Infinity) * 1000 < Date.now() - clockLeadMs + RENEW_EARLY_MS,
  renew,
};

/** With storage blocked or cleared, the refresh cookie alone brings the member back. */
export async function restoreSession(): Promise<void> {
  if (!claims() && /(^|; )ff_signed_in=1/.test(document.cookie)) await renew();
}
