import type { Listing } from '#domain/listings/listing.ts';
import type { Language } from '#domain/locales.ts';
import { categoryPath } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { placeName } from '#domain/market/places.ts';

function availabilityOf({ status, reserved }: Listing): string {
  if (status === 'sold') return 'SoldOut';
  return reserved ? 'Reserved' : 'InStock';
}

/** The ad as a schema.org product. One without a price makes no offer. */
export function productOf(market: Market, listing: Listing, language: Language) {
  const { id, title, description, photos, price, category } = listing;
  return (absolute: (path: string) => string) => ({
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: title,
    description,
    url: absolute(`/listings/${id}`),
    image: photos.map(({ url }) => absolute(url)),
    category: categoryPath(market, category)
      .map(({ names }) => names[language])
      .join(' > '),
    ...(price !== null && {
      offers: {
        '@type': 'Offer',
        price,
        priceCurrency: market.currency.code,
        availability: `https://schema.org/${availabilityOf(listing)}`,
        areaServed: placeName(market, listing, language),
      },
    }),
  });
}
