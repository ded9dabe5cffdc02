import type { Market } from '#domain/market/market.ts';
import { rentPeriodTerm } from '#domain/price-guide/circles.ts';
import { facetLinesOf } from '#domain/search/facets.ts';
import { listingTerms } from '#domain/search/listing-terms.ts';
import { FEATURED } from './featured-hits.ts';
import { fingerprint } from './index-version.ts';
import { type SearchableRow, searchableOfRow } from './searchable.ts';
import type { Entry } from './segments/columns.ts';

/** All that the index holds of an ad, but for its key. */
export function indexed(market: Market, row: SearchableRow) {
  const ad = searchableOfRow(row);
  const { terms, rareWords, attributes } = listingTerms(market, ad);
  const numbers = Object.entries(attributes).filter(
    (pair): pair is [string, number] => typeof pair[1] === 'number',
  );
  terms.add(rentPeriodTerm(market, { ...ad, attributes }));
  if (row.featured_until) terms.add(FEATURED);
  const entry: Entry = {
    price: row.price,
    seller: fingerprint(row.owner_id),
    numbers: Object.fromEntries(numbers),
    facets: facetLinesOf(market, ad, attributes),
    terms: [...terms].join(' '),
  };
  return { entry, rareWords: [...rareWords], attributes };
}
