import { createContext, use } from 'react';
import type { Market } from '#domain/market/market.ts';

export const MarketContext = createContext<Market | undefined>(undefined);

/**
 * The site's currency, categories and places. A page starts with an excerpt that covers what it
 * shows, and renders again with the whole market. A form waits until `isExcerpt` is gone.
 */
export function useMarket(): Market {
  const market = use(MarketContext);
  if (!market) throw new Error('useMarket needs a MarketContext above it.');
  return market;
}
