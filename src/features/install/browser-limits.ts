import { useEffect, useState, useSyncExternalStore } from 'react';
import { storeKey } from '#domain/storage-keys.ts';
import { createStore } from '#src/ui/store.ts';

/** A browser says that it refuses the badge only when one is set. */
export const badgeRefused = createStore(false);

async function hasBackgroundSync(): Promise<boolean> {
  if (!('SyncManager' in window)) return false;
  const { state } = await navigator.permissions.query({
    name: 'background-sync' as PermissionName,
  });
  return state !== 'denied';
}

async function hasLocalStorage(): Promise<boolean> {
  const key = storeKey('probe');
  localStorage.setItem(key, key);
  localStorage.removeItem(key);
  return true;
}

/** Each limit, with the question whose "no", or failure, reveals it. */
const PROBES = {
  noBackgroundSync: hasBackgroundSync,
  noLocalStorage: hasLocalStorage,
  notPersistent: () => navigator.storage.persisted(),
};
type Limit = keyof typeof PROBES | 'noBadge';

async function probeLimits(): Promise<Limit[]> {
  const limits: Limit[] = [];
  for (const [limit, works] of Object.entries(PROBES)) {
    if (!(await Promise.resolve().then(works).catch(console.warn))) limits.push(limit as Limit);
  }
  return limits;
}

/** What this browser lacks or refuses, of the things that the app can do without. */
export function useBrowserLimits(): Limit[] {
  const [probed, setProbed] = useState<Limit[]>([]);
  const refusesBadge = useSyncExternalStore(badgeRefused.subscribe, badgeRefused.get);
  useEffect(() => void probeLimits().then(setProbed), []);
  return refusesBadge || !('setAppBadge' in navigator) ? [...probed, 'noBadge'] : probed;
}
