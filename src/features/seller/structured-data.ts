import { shopPath } from '#domain/shops/shop-links.ts';
import type { Storefront } from '#domain/trust/seller.ts';

/** The storefront as a schema.org store. It gives no telephone, which must stay out of the HTML. */
export function storeOf({
  handle,
  name,
  description,
  address,
  hours,
  logo,
  cover,
  seller,
}: Storefront) {
  return (absolute: (path: string) => string) => ({
    '@context': 'https://schema.org',
    // Google requires an address of a store.
    '@type': address ? 'Store' : 'Organization',
    name,
    url: absolute(shopPath(handle)),
    ...(description && { description }),
    ...(logo && { logo: absolute(logo.url) }),
    ...(cover && { image: absolute(cover.url) }),
    ...(address && {
      address: { '@type': 'PostalAddress', streetAddress: address },
      openingHoursSpecification: hours.map(({ day, opens, closes }) => ({
        '@type': 'OpeningHoursSpecification',
        dayOfWeek: day,
        opens,
        closes,
      })),
    }),
    ...(seller.rating !== null && {
      aggregateRating: {
        '@type': 'AggregateRating',
        ratingValue: Math.round(seller.rating * 10) / 10,
        reviewCount: seller.reviewCount,
      },
    }),
  });
}
