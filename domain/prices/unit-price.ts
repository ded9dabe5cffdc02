import type { Listing } from '../listings/listing.ts';
import { rentPeriodOf } from '../listings/rent-period.ts';
import { attributesOf } from '../market/categories.ts';
import type { Market } from '../market/market.ts';

/** The price of one unit of area. Undefined for a rent, and where it rounds to nothing. */
export function unitPriceOf(
  market: Market,
  ad: Pick<Listing, 'title' | 'price' | 'category' | 'attributes'>,
) {
  const attribute = attributesOf(market, ad.category).find(({ id }) => id === 'surface');
  const unit = attribute?.kind === 'number' ? attribute.unit : undefined;
  const area = Number(ad.attributes.surface);
  if (!unit || !(area > 1) || ad.attributes.deal === 'rent' || rentPeriodOf(market, ad))
    return undefined;
  const amount = Math.round((ad.price ?? 0) / area);
  return amount > 0 ? { amount, unit } : undefined;
}
