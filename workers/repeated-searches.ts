import { SAME_SEARCH_MS } from '#domain/timing.ts';

const wordsOf = (path: string) => new URLSearchParams(path.split('?')[1]).get('q');

/**
 * Keeps a new filter or order from counting as a new search in the operator's figures. A node spots
 * a repeat by itself, but not one whose first call went to another node.
 */
export function repeatedSearches() {
  let last: { words: string; until: number } | undefined;
  const isRepeat = (path: string) => last?.words === wordsOf(path) && Date.now() < last.until;
  return {
    answered(path: string): void {
      const words = wordsOf(path);
      if (words && !isRepeat(path)) last = { words, until: Date.now() + SAME_SEARCH_MS };
    },
    marked: (path: string) => (isRepeat(path) ? `${path}&counted=false` : path),
  };
}
