import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';

export function browsePath(query: SearchQuery): string {
  return browsePathWith(searchParamsOf(query));
}

export function browsePathWith(params: URLSearchParams): string {
  return params.toString() ? `/browse?${params}` : '/browse';
}

/** The address on screen with other words. Its filters stay, even as a plain form typed them. */
export function withWords(shown: URLSearchParams, words: SearchQuery): URLSearchParams {
  const params = new URLSearchParams(shown);
  params.delete('q');
  params.delete('cursor');
  for (const [name, value] of searchParamsOf(words)) params.set(name, value);
  params.sort();
  return params;
}
