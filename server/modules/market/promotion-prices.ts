import {
  hasPrice,
  NO_PRICES,
  type PriceList,
  priceProblems,
  tidyPrices,
} from '#domain/credit/promotion.ts';
import type { Market } from '#domain/market/market.ts';
import type { Versioned } from '#domain/market/site-input.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { invalidInput } from '#server/platform/refusal.ts';
import { changePart } from './brand/change-part.ts';
import { readPart } from './brand/site-parts.ts';
import { currentMarket } from './market-store.ts';

export async function readPrices(db: Db): Promise<Versioned<PriceList>> {
  const { version, value } = await readPart(db, 'promotionPrices');
  return { version, value: tidyPrices(await currentMarket(db), value ?? NO_PRICES) };
}

/** A list without a price is stored as nothing, which is how a site knows that it is free. */
export function storedPrices(market: Market, list: PriceList): PriceList | null {
  const tidy = tidyPrices(market, list);
  return hasPrice(tidy) || tidy.categories ? tidy : null;
}

export async function changePrices(
  write: Write,
  admin: Actor,
  { version, value }: Versioned<PriceList>,
) {
  const market = await currentMarket(write.db);
  const problems = priceProblems(market, value);
  if (Object.keys(problems).length > 0) throw invalidInput(problems);
  return changePart(write, admin, 'promotionPrices', {
    version,
    value: storedPrices(market, value),
  });
}
