import { useEffect } from 'react';
import type { Query } from '#shared/ui/states.tsx';

/** Polls a query while something is awaited, and keeps going through connection errors such as a restart. */
export function useAskAgain([{ error, fetching }, refetch]: Query<unknown>, isAwaited: boolean, pauseMs: number): void {
  const isAsking = isAwaited || Boolean(error?.networkError);
  useEffect(() => {
    if (!isAsking || fetching) return;
    const timer = setTimeout(() => refetch({ requestPolicy: 'network-only' }), pauseMs);
    return () => clearTimeout(timer);
  }, [isAsking, fetching, refetch, pauseMs]);
}
