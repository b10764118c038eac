import { useSyncExternalStore } from 'react';

function onConnectionChange(listener: () => void): () => void {
  const listeners = new AbortController();
  addEventListener('online', listener, listeners);
  addEventListener('offline', listener, listeners);
  return () => listeners.abort();
}

export function useOnline(): boolean {
  return useSyncExternalStore(
    onConnectionChange,
    () => navigator.onLine,
    () => true,
  );
}
