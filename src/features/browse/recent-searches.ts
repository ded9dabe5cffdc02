import { storeKey } from '#domain/storage-keys.ts';
import { onAuthChange } from '#src/data/session/session.ts';
import { webStorage } from '#src/data/session/web-storage.ts';

const KEY = storeKey('recent-searches');
const MOST_KEPT = 6;
const storage = webStorage('localStorage');

/** Latest first. */
export function recentSearches(): string[] {
  return storage.getItem(KEY)?.split('\n') ?? [];
}

export function rememberSearch(q: string): void {
  const searches = [q, ...recentSearches().filter((earlier) => earlier !== q)];
  storage.setItem(KEY, searches.slice(0, MOST_KEPT).join('\n'));
}

export function forgetSearches(): void {
  storage.removeItem(KEY);
}

// Whoever has the device next must not see them.
onAuthChange((_, reason) => reason === 'logout' && forgetSearches());
