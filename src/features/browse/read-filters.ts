import { type SearchQuery, searchQueryOf } from '#domain/listings/search-query.ts';
import type { Market } from '#domain/market/market.ts';
import { resolvePlace, typedPlace } from '#domain/market/places.ts';
import { parsePrice } from '#domain/prices/parse-price.ts';
import { readNumber } from '#domain/prices/read-number.ts';
import { fold } from '#domain/text/fold.ts';

const RANGE_END = /^(attr\..+)\.(?:min|max)$/;

function amountOf(market: Market, typed: string | null): number | undefined {
  const price = parsePrice(typed ?? '', market.currency);
  return price.kind === 'amount' ? price.amount : undefined;
}

function inOrder(min: number | undefined, max: number | undefined) {
  return min !== undefined && max !== undefined && min > max ? [max, min] : [min, max];
}

/**
 * The search that an address or the filter form asks for. Without JavaScript the form arrives as
 * it was typed: prices in words, and the two ends of a range apart.
 */
export function readFilters(market: Market, typed: URLSearchParams): SearchQuery {
  const params = new URLSearchParams(typed);
  for (const name of typed.keys()) {
    const attribute = RANGE_END.exec(name)?.[1];
    if (!attribute) continue;
    const end = (side: string) => readNumber(fold(typed.get(`${attribute}.${side}`) ?? ''));
    const range = inOrder(end('min'), end('max')).join('..');
    params.delete(name);
    params.set(attribute, range === '..' ? '' : range);
  }
  const typedCity = typed.get('typedCity')?.trim();
  if (typedCity) {
    const place = typedPlace(resolvePlace(market, typedCity));
    params.set('city', place.city);
    params.set('district', place.district ?? '');
  }
  const query = searchQueryOf(params);
  const [minPrice, maxPrice] = inOrder(
    amountOf(market, typed.get('minPrice')),
    amountOf(market, typed.get('maxPrice')),
  );
  // A chosen city takes the place of 'near me', and a radius needs one of the two.
  const near = query.city ? undefined : query.near;
  const radius = query.city || near ? query.radius : undefined;
  return { ...query, minPrice, maxPrice, near, radius, shop: typed.get('shop') || undefined };
}

/** The ends of 'min..max'. A lone value is both. */
export function endsOf(range: string): [min: string, max: string] {
  const [min = '', max = min] = range.split('..');
  return [min, max];
}

export function withAttribute(query: SearchQuery, id: string, value: string): SearchQuery {
  return { ...query, attributes: { ...query.attributes, [id]: value } };
}
