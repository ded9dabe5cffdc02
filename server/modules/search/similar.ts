import type { Listing } from '#domain/listings/listing.ts';
import { all, EVERYTHING, NOTHING } from '#domain/search/expression.ts';
import { likenessOf } from '#domain/search/likeness.ts';
import { listingTerms } from '#domain/search/listing-terms.ts';
import { filterTerm } from '#domain/search/terms.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { listingsOfHits } from './hit-listings.ts';
import { newestHits, scopeOf } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { searchableOfRow } from './searchable.ts';
import { priceAt } from './segments/columns.ts';
import { TermSets } from './segments/term-sets.ts';

const MOST_SIMILAR = 8;
const PRICES_COMPARED = 200;
const FEWEST_PRICES = 5;

/** The same thing in the same city first, then further afield, then the rest of the category. */
export async function similarListings(index: SearchIndex, row: ListingRow): Promise<Listing[]> {
  const { same = NOTHING, related } = likenessOf(row.title, row.category);
  const { deal } = listingTerms(await currentMarket(index.db), searchableOfRow(row)).attributes;
  const sameDeal = deal ? filterTerm('attr deal', String(deal)) : EVERYTHING;
  const [city, category] = [filterTerm('city', row.city), filterTerm('category', row.category)];
  const circles = [[same, city], [same], [related, category], [category, city], [category]].map(
    (circle) => all([...circle, sameDeal]),
  );

  const sets = await TermSets.read(index, circles);
  // One more than is shown, as the ad itself may be among them.
  const keys = circles.flatMap((circle) =>
    newestHits(sets, scopeOf(circle), MOST_SIMILAR + 1).map(({ key }) => key),
  );
  const hits = [...new Set(keys)].slice(0, MOST_SIMILAR + 1).map((key) => ({ key }));
  const listings = await listingsOfHits(index.db, hits);
  return listings.filter(({ id }) => id !== row.id).slice(0, MOST_SIMILAR);
}

interface Wanted {
  q?: string;
  category?: string;
  deal: 'sale' | 'rent';
}

/** The middle half of the latest prices asked for the same thing; null when there are too few. */
export async function usualPrices(index: SearchIndex, { q = '', category, deal }: Wanted) {
  const { same, related } = likenessOf(q, category);
  const inCategory = category ? filterTerm('category', category) : EVERYTHING;
  const thing = q ? (same ?? related) : category ? EVERYTHING : NOTHING;
  const scope = {
    ...scopeOf(all([thing, inCategory, filterTerm('attr deal', deal)])),
    price: { min: 1, max: undefined },
  };
  const hits = newestHits(await TermSets.read(index, [scope.match]), scope, PRICES_COMPARED);
  const prices = hits
    .flatMap(({ columns, slot }) => priceAt(columns, slot) ?? [])
    .sort((a, b) => a - b);
  if (prices.length < FEWEST_PRICES) return null;
  const at = (share: number) => prices[Math.round((prices.length - 1) * share)] ?? 0;
  return { low: at(0.25), median: at(0.5), high: at(0.75), count: prices.length };
}
