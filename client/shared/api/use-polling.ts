import { useEffect } from 'react';
import type { UseQueryExecute } from 'urql';

/** Asks again every so often, while the tab is in view. */
export function usePolling(refetch: UseQueryExecute, seconds: number): void {
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refetch({ requestPolicy: 'network-only' }), seconds * 1000);
    return () => clearInterval(timer);
  }, [refetch, seconds]);
}
