import type { Listing } from '#domain/listings/listing.ts';
import { type RentPeriod, rentPeriodOf } from '#domain/listings/rent-period.ts';
import type { Language } from '#domain/locales.ts';
import { categoryPath } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { placeName } from '#domain/market/places.ts';

/** The UN/CEFACT codes that schema.org asks for. */
const UNIT_CODES: Record<RentPeriod, string> = {
  night: 'DAY',
  day: 'DAY',
  week: 'WEE',
  month: 'MON',
  year: 'ANN',
};

/** Google reads only some of schema.org's values, and `Reserved` is not among them. */
function availabilityOf({ status, reserved }: Listing): string {
  if (status === 'sold') return 'SoldOut';
  return reserved ? 'OutOfStock' : 'InStock';
}

/** The ad as a schema.org product. Google counts one without a price as an error, so that has none. */
export function productOf(market: Market, listing: Listing, language: Language) {
  const { id, title, description, photos, price, category, attributes } = listing;
  if (price === null) return undefined;
  const amount = { price, priceCurrency: market.currency.code };
  const period = rentPeriodOf(market, listing);
  return (absolute: (path: string) => string) => ({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: title,
    ...(description && { description }),
    url: absolute(`/listings/${id}`),
    ...(photos.length > 0 && { image: photos.map(({ url }) => absolute(url)) }),
    category: categoryPath(market, category)
      .map(({ names }) => names[language])
      .join(' > '),
    offers: {
      '@type': 'Offer',
      ...amount,
      availability: `https://schema.org/${availabilityOf(listing)}`,
      areaServed: placeName(market, listing, language),
      ...(attributes.condition && {
        itemCondition: `https://schema.org/${attributes.condition === 'new' ? 'New' : 'Used'}Condition`,
      }),
      ...(period && {
        businessFunction: 'http://purl.org/goodrelations/v1#LeaseOut',
        priceSpecification: {
          '@type': 'UnitPriceSpecification',
          ...amount,
          unitCode: UNIT_CODES[period],
        },
      }),
    },
  });
}
