import { termsToLookUp } from '#domain/search/category/site-votes.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { attributesInTitle } from '#domain/search/title-attributes.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import { newestHits, scopeOf } from './matches.ts';
import type { SearchIndex } from './search-index.ts';
import { TermSets } from './segments/term-sets.ts';
import { talliesOf } from './tallies.ts';

/** Few, so that the suggestion soon follows sellers into a new category. */
const ADS_CONSULTED = 40;
const PREFIX = 'category=';

/** How many of the newest approved ads that hold a term are in each category. */
function filingsOf(sets: TermSets, term: string): Map<string, number> {
  const scope = scopeOf(term);
  const floor = newestHits(sets, scope, ADS_CONSULTED).at(-1)?.key ?? 0;
  const { lines } = talliesOf(sets, scope, { floor, capped: false }, PREFIX);
  return new Map([...lines].map(([line, count]) => [line.slice(PREFIX.length), count]));
}

/** The category that a title suggests, and what it says of the attributes of that or of the `chosen` one. */
export async function readAdTitle(index: SearchIndex, title: string, chosen: string | undefined) {
  const terms = termsToLookUp(title);
  const [market, sets] = await Promise.all([currentMarket(index.db), TermSets.read(index, terms)]);
  const filings = new Map(terms.map((term) => [term, filingsOf(sets, term)]));
  const category = suggestCategory(market, title, filings) ?? null;
  return { category, attributes: attributesInTitle(market, title, chosen ?? category ?? '') };
}
