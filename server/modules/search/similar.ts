import type { Listing } from '#domain/listings/listing.ts';
import { type Comparable, withinVoices } from '#domain/price-guide/comparables.ts';
import { all, EVERYTHING, NOTHING } from '#domain/search/expression.ts';
import { likenessOf } from '#domain/search/likeness.ts';
import { filterTerm } from '#domain/search/terms.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { listingsOfHits } from './hit-listings.ts';
import { newestHits, scopeOf } from './matches.ts';
import {
  expressionsOf,
  findComparables,
  keyOfListing,
  subjectOf,
} from './price-guide/find-comparables.ts';
import type { SearchIndex } from './search-index.ts';
import { priceAt } from './segments/columns.ts';
import { TermSets } from './segments/term-sets.ts';

const MOST_SIMILAR = 8;
/** Beyond the closest few, a shorter row is better than a car that is ten years older. */
const FEWEST_SIMILAR = 4;
const FURTHEST = 0.3;
/** Buyers fetch things in person, so an ad in another city is as unlike as one of 15% more worth. */
const ANOTHER_CITY = 0.15;
const PRICES_COMPARED = 200;
const FEWEST_PRICES = 5;

/** The price guide's comparables, closest first. The rest of the category follows if they are few. */
export async function similarListings(index: SearchIndex, row: ListingRow): Promise<Listing[]> {
  const subject = subjectOf(await currentMarket(index.db), row);
  const { same = NOTHING, related } = likenessOf(row.title, row.category);
  const { field } = subject;
  const sameDeal = subject.deal ? filterTerm('attr deal', String(subject.deal)) : EVERYTHING;
  const others = [
    [same, sameDeal],
    [related, field],
    [field, filterTerm('city', row.city)],
    [field],
  ].map(all);
  const [sets, ownKey] = await Promise.all([
    TermSets.read(index, [...expressionsOf(subject), ...others]),
    keyOfListing(index, row.id),
  ]);

  const comparables = findComparables(sets, subject, { ownKey, needsPrice: false });
  const remoteness = ({ ad, distance }: Comparable) =>
    distance + (ad.facts.city === subject.facts.city ? 0 : ANOTHER_CITY);
  const near = comparables.filter(
    ({ distance }, at) => at < FEWEST_SIMILAR || distance <= FURTHEST,
  );
  const closest = withinVoices(near.sort((a, b) => remoteness(a) - remoteness(b))).flat();
  const keys = new Set(closest.map(({ ad }) => ad.key));
  for (const match of comparables.length > FEWEST_SIMILAR ? [] : others) {
    if (keys.size >= MOST_SIMILAR) break;
    // One more than is shown, as the ad itself may be among them.
    for (const { key } of newestHits(sets, scopeOf(match), MOST_SIMILAR + 1)) {
      if (key !== ownKey) keys.add(key);
    }
  }
  return listingsOfHits(
    index.db,
    [...keys].slice(0, MOST_SIMILAR).map((key) => ({ key })),
  );
}

interface Wanted {
  q?: string;
  category?: string;
  deal: 'sale' | 'rent';
}

/** For older apps: the middle half of the latest prices for the same thing, or null with too few. */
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
