import type { Market, MarketContent } from '../market.ts';

/** What a country brings to a new site. */
export type Pack = Pick<MarketContent, 'country' | 'currency' | 'categories' | 'places'>;

/** The first value of a site's market. */
export function marketOfPack(pack: Pack): Market {
  return { version: `${pack.country.code}-${pack.currency.code}`, droppedCategoryIds: [], ...pack };
}
