import { storeKey } from '#domain/storage-keys.ts';

const KEY = storeKey('recent-searches');
const MOST_KEPT = 6;

/** Latest first. A browser that refuses storage simply has none. */
export function recentSearches(): string[] {
  try {
    return localStorage.getItem(KEY)?.split('\n').filter(Boolean) ?? [];
  } catch (error) {
    console.warn(error);
    return [];
  }
}

function keep(searches: string[]): void {
  try {
    localStorage.setItem(KEY, searches.slice(0, MOST_KEPT).join('\n'));
  } catch (error) {
    console.warn(error);
  }
}

export function rememberSearch(q: string): void {
  keep([q, ...recentSearches().filter((earlier) => earlier !== q)]);
}

export function forgetSearches(): void {
  keep([]);
}
