import { type SearchQuery, searchParamsOf } from '#domain/listings/search-query.ts';
import { shopPath } from '#domain/shops/shop-links.ts';

export function browsePath(query: SearchQuery): string {
  return browsePathWith(searchParamsOf(query));
}

/** A search within a shop's stock stays on that shop's page. */
export function browsePathWith(params: URLSearchParams): string {
  const shop = params.get('shop');
  const rest = new URLSearchParams(params);
  rest.delete('shop');
  const path = shop ? shopPath(shop) : '/browse';
  return rest.toString() ? `${path}?${rest}` : path;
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
