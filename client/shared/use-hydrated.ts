import { useSyncExternalStore } from 'react';

const neverChanges = () => (): void => undefined;

/** False on the server and during hydration. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
