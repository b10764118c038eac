import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on the server and while the browser adopts the server's HTML. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
