import { newListingSchema } from '#domain/listings/listing-input.ts';
import { createListing } from '#server/modules/listings/create-listing.ts';
import { transact } from '#server/platform/feed/write.ts';

/** Many approved ads of one seller, by default a new one, in one transaction, as an import makes them. */
export async function publishAds(server, ads: object[], owner?) {
  const seller = owner ?? (await server.person());
  return transact(server.context(), async (write) => {
    const rows = [];
    for (const ad of ads) {
      const input = newListingSchema.parse({ price: 100, category: 'other', city: 'rabat', ...ad });
      rows.push(await createListing(write, seller.id, input, { trusted: true, quiet: true }));
    }
    return rows;
  });
}
