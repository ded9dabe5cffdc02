import { useSyncExternalStore } from 'react';
import { storeKey } from '#domain/storage-keys.ts';
import { webStorage } from '#src/data/session/web-storage.ts';

const KEY = storeKey('home-city');
const storage = webStorage('localStorage');
const listeners = new Set<() => void>();

/** An empty id stands for everywhere. */
export function rememberCity(id: string): void {
  storage.setItem(KEY, id);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The city that was last chosen on this device, on the home page or in a search. */
export function useHomeCity(): string | undefined {
  return useSyncExternalStore(
    subscribe,
    () => storage.getItem(KEY) || undefined,
    () => undefined,
  );
}
