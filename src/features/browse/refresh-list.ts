import { FEATURED_PLACES } from '#domain/limits.ts';
import type { SearchResults } from '#domain/listings/search-query.ts';

/**
 * A page as the reader left it, brought up to date by a fresh answer. Ads that have gone leave it,
 * and changed ones change. Ads that arrived above are left out: they would move the reader's place.
 */
export function refreshList(left: SearchResults, fresh: SearchResults): SearchResults {
  const now = new Map(fresh.data.map((ad) => [ad.id, ad]));
  const before = new Set(left.data.map(({ id }) => id));
  const staying = left.data.flatMap(({ id }) => now.get(id) ?? []);
  const lastStaying = fresh.data.findLastIndex(({ id }) => before.has(id));
  if (lastStaying < 0) return fresh;

  const arrived = lastStaying + 1 - staying.length;
  const tail = left.data.slice(left.data.findLastIndex(({ id }) => now.has(id)) + 1);
  // The last ads may be missing only because the new ones pushed them onto the next page.
  const wasPushedOff =
    fresh.nextCursor !== null &&
    tail.length > 0 &&
    lastStaying === fresh.data.length - 1 &&
    tail.length <= arrived;
  return {
    ...fresh,
    data: [...staying, ...(wasPushedOff ? tail : fresh.data.slice(lastStaying + 1))],
    nextCursor: wasPushedOff ? left.nextCursor : fresh.nextCursor,
    total: fresh.totalCapped ? fresh.total : fresh.total - arrived,
    highlights: { ...left.highlights, ...fresh.highlights },
  };
}

/**
 * Every answer brings other featured ads, which must not replace those under the reader's finger.
 * Only an answer with a free place lists them all, and so shows that one has ended.
 */
export function keepFeatured(shown: SearchResults, fresh: SearchResults): SearchResults {
  const { featured: all = [] } = fresh;
  const featured = shown.featured?.filter(
    ({ id }) => all.length === FEATURED_PLACES || all.some((ad) => ad.id === id),
  );
  return { ...fresh, featured };
}
