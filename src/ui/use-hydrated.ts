import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False on the server and while its HTML is being hydrated; true from then on. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
