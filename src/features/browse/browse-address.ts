import { type SearchQuery, searchParamsOf, searchQueryOf } from '#domain/listings/search-query.ts';

export function browsePath(query: SearchQuery): string {
  const params = searchParamsOf(query).toString();
  return params ? `/browse?${params}` : '/browse';
}

/** What a new search carries over from the one on screen: where, and in which category. */
export function scopeOf(params: URLSearchParams): SearchQuery {
  const { category, city, near, radius } = searchQueryOf(params);
  return { category, city, near, radius };
}
