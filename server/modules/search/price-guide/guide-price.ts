import { estimateFrom } from '#domain/price-guide/estimate.ts';
import type { PriceGuide } from '#domain/price-guide/price-guide.ts';
import { listingsOf, ownersBeingHidden } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { SearchIndex } from '../search-index.ts';
import { TermSets } from '../segments/term-sets.ts';
import {
  type Described,
  expressionsOf,
  findComparables,
  keyOfListing,
  subjectOf,
} from './find-comparables.ts';

const CLOSEST_SHOWN = 3;

/** In the given order, without any that was withdrawn meanwhile. A sold ad shows its asking price. */
async function publicListings(db: Db, ads: ({ key: number } | { listingId: string })[]) {
  const keys = ads.flatMap((ad) => ('key' in ad ? ad.key : []));
  const entries = await db
    .selectFrom('search_entries')
    .selectAll()
    .where('key', 'in', [-1, ...keys])
    .execute();
  const ids = ads.map((ad) =>
    'key' in ad ? (entries.find(({ key }) => key === ad.key)?.listing_id ?? '') : ad.listingId,
  );
  const rows = await db
    .selectFrom('listings')
    .selectAll()
    .where('id', 'in', ids)
    .where('owner_id', 'not in', ownersBeingHidden(db))
    .execute();
  const shown = rows.filter(
    ({ status, holds, hidden }) =>
      ['approved', 'sold'].includes(status) && holds === '[]' && !hidden,
  );
  return listingsOf(
    db,
    shown.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)),
  );
}

/** What such an ad usually asks. Null with too little evidence, and for jobs and services. */
export async function guidePrice(
  index: SearchIndex,
  ad: Described,
  now: Date,
): Promise<PriceGuide | null> {
  const market = await currentMarket(index.db);
  const subject = subjectOf(market, ad);
  if (!subject.deal || subject.circles.length === 0) return null;
  const [sets, ownKey, sales] = await Promise.all([
    TermSets.read(index, expressionsOf(subject)),
    keyOfListing(index, ad.id),
    index.sales.within(market, ad.category, subject.circles, now.getTime()),
  ]);
  const others = sales.filter(({ listingId }) => listingId !== ad.id);
  const found = estimateFrom(
    findComparables(sets, subject, { ownKey, needsPrice: true, sales: others }),
  );
  if (!found) return null;
  const { basis, ...range } = found;
  return {
    ...range,
    count: basis.length,
    sold: basis.filter((each) => 'listingId' in each).length,
    closest: await publicListings(index.db, basis.slice(0, CLOSEST_SHOWN)),
  };
}
