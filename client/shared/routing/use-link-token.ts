import { useLocation } from 'react-router-dom';
import { useHydrated } from '#shared/use-hydrated.ts';

/** The `#token=` of a link from a message: empty when there is none, and undefined on the server, which never sees it. */
export function useLinkToken(): string | undefined {
  const { hash } = useLocation();
  return useHydrated() ? (new URLSearchParams(hash.slice(1)).get('token') ?? '') : undefined;
}
