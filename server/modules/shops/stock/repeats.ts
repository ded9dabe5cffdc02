import { createHash } from 'node:crypto';
import type { Attributes } from '#domain/market/attributes.ts';
import { OTHER_PLACE, resolvePlace, resolveStored } from '#domain/market/places.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Ad, AdReading } from './read-ad.ts';

/** Keeps a file of rows that differ only in their details from costing its length squared. */
const NAMESAKES_COMPARED = 100;

/** What makes two ads the same. Not the category, which may be a suggestion that later changes. */
export function contentOf(ad: Ad): string {
  return JSON.stringify([
    ad.title,
    ad.description.replace(/\r\n?/g, '\n'),
    ad.price,
    ad.city,
    ad.locality,
    Object.entries(ad.attributes).sort(),
    ...(ad.district ? [ad.district] : []),
  ]);
}

const adOf = (row: ListingRow): Ad => ({ ...row, attributes: JSON.parse(row.attributes) });

function isLive(row: ListingRow | undefined, ownerId: string): row is ListingRow {
  return row?.owner_id === ownerId && row.status !== 'deleted';
}

function hashedId(text: string): string {
  const digest = createHash('sha256').update(text).digest('hex');
  return BigInt(`0x${digest}`).toString(32).slice(-20);
}

const idOf = (ownerId: string, ad: Ad, attempt: number) =>
  hashedId(`2 ${ownerId} ${attempt} ${contentOf(ad)}`);

/** The ids that a release without districts may have given the row. They outlast an ad's edits. */
function formerIds(ownerId: string, { ad, typedCity }: AdReading): string[] {
  const places = [
    { city: ad.city, locality: null },
    { city: OTHER_PLACE, locality: typedCity || null },
  ];
  return places.flatMap((place) => {
    const content = contentOf({ ...ad, ...place, district: null });
    return [0, 1, 2].map((attempt) => hashedId(`${ownerId} ${attempt} ${content}`));
  });
}

const agree = (some: Attributes, others: Attributes) =>
  Object.entries(some).every(([id, value]) => (others[id] ?? value) === value);

/**
 * Whether the owner has the ad from a time when its row read differently: before districts or a
 * column were understood, or before its place was merged or adopted.
 */
async function wasReadOtherwise(db: Db, ownerId: string, reading: AdReading): Promise<boolean> {
  const { ad, typedCity } = reading;
  const ads = db.selectFrom('listings').selectAll().where('status', '!=', 'deleted');
  if (await ads.where('id', 'in', formerIds(ownerId, reading)).executeTakeFirst()) return true;

  const namesakes = await ads
    .where('owner_id', '=', ownerId)
    .where('title', '=', ad.title)
    .where('price', ad.price === null ? 'is' : '=', ad.price)
    .where('description', '=', ad.description)
    .limit(NAMESAKES_COMPARED)
    .execute();
  if (namesakes.length === 0) return false;
  const market = await currentMarket(db);
  return namesakes.some((row) => {
    const stored = adOf(row);
    const place = resolveStored(market, row);
    if (contentOf({ ...stored, ...place }) === contentOf(ad)) return true;
    // An ad that is just as today's reading made it came from another row, which said less.
    if (row.id === idOf(ownerId, stored, 0)) return false;
    const isSamePlace = [ad, resolvePlace(market, typedCity)].some(
      ({ city, district, locality }) =>
        city === place.city && district === place.district && locality === place.locality,
    );
    return isSamePlace && agree(stored.attributes, ad.attributes);
  });
}

/**
 * The id for a new ad, or nothing if the owner has it already. It is derived from the content,
 * so the primary key finds a repeat with no table or memory of our own. A deleted ad keeps its id,
 * and the next in the series is taken.
 */
export async function unusedId(db: Db, ownerId: string, reading: AdReading) {
  const { ad, exportedId } = reading;
  const exported = exportedId ? await findListing(db, exportedId) : undefined;
  if (isLive(exported, ownerId) && contentOf(adOf(exported)) === contentOf(ad)) return undefined;
  for (let attempt = 0; ; attempt++) {
    const id = idOf(ownerId, ad, attempt);
    const row = await findListing(db, id);
    if (!row) return (await wasReadOtherwise(db, ownerId, reading)) ? undefined : id;
    if (isLive(row, ownerId)) return undefined;
  }
}
