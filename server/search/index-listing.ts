import { facetValuesOf } from '#domain/search/facets.ts';
import { listingTerms, type Searchable } from '#domain/search/listing-terms.ts';
import type { Db } from '../database/store.ts';
import type { ListingChange } from '../feature.ts';
import { isSearchable, type ListingRow } from '../listings/listing-rows.ts';
import type { Write } from '../sync/write.ts';
import { addFacetValues, facetCode, inPairs } from './facet-codes.ts';
import { fullTextOf } from './full-text.ts';
import { INDEX_VERSION } from './index-version.ts';
import { priceTerm } from './price-buckets.ts';
import { addRareWords } from './vocabulary.ts';

export const KEYS_PER_MILLISECOND = 1024;

export function searchableOfRow(row: ListingRow): Searchable {
  const { title, description, price, category, city, locality } = row;
  return {
    ...{ title, description, price, category, city, locality },
    attributes: JSON.parse(row.attributes),
    sellerId: row.owner_id,
    hasPhoto: row.photos !== '[]',
  };
}

/** The first unused key at or after a time. */
async function freeKey(db: Db, time: number): Promise<number> {
  const [first, next] = [time * KEYS_PER_MILLISECOND, (time + 1) * KEYS_PER_MILLISECOND];
  const last = await db
    .selectFrom('search_entries')
    .select('key')
    .where('key', '>=', first)
    .where('key', '<', next)
    .orderBy('key', 'desc')
    .limit(1)
    .executeTakeFirst();
  const key = last ? last.key + 1 : first;
  return key < next ? key : freeKey(db, time + 1);
}

async function removeEntry({ context, db }: Write, listingId: string): Promise<number | undefined> {
  const entry = await db
    .selectFrom('search_entries')
    .select('key')
    .where('listing_id', '=', listingId)
    .executeTakeFirst();
  if (entry) await fullTextOf(context).remove(db, entry.key);
  return entry?.key;
}

/** All that the index holds of an ad, but for its key. */
export function indexed(row: ListingRow) {
  const ad = searchableOfRow(row);
  const { terms, rareWords, attributes } = listingTerms(ad);
  const numbers = Object.entries(attributes).filter(([, value]) => typeof value === 'number');
  const facets = facetValuesOf(ad, attributes);
  const details = inPairs(facets.details);
  const entry = {
    listing_id: row.id,
    version: INDEX_VERSION,
    price: row.price,
    numbers: JSON.stringify(Object.fromEntries(numbers)),
    general: facetCode(facets.general),
    place: facetCode(facets.place),
    details: details.map(facetCode).join(' '),
  };
  return {
    entry,
    terms: [...terms, priceTerm(row.price)],
    facets: [facets.general, facets.place, ...details],
    rareWords: [...rareWords],
  };
}

async function addEntry(write: Write, row: ListingRow, keptKey?: number): Promise<void> {
  const { entry, terms, facets, rareWords } = indexed(row);
  const add = (key: number) => fullTextOf(write.context).add(write.db, { key, ...entry }, terms);
  const nextKey = () => freeKey(write.db, Date.parse(row.published_at ?? row.created_at));

  let key = keptKey ?? (await nextKey());
  // On PostgreSQL another transaction may take the same key first.
  while (!(await add(key))) key = await nextKey();
  await addFacetValues(write, facets);
  await addRareWords(write, rareWords);
}

/** Writes an ad's entry anew. It keeps its key, and so its place in any list being paged. */
export async function reindexListing(write: Write, row: ListingRow): Promise<void> {
  await addEntry(write, row, await removeEntry(write, row.id));
}

const indexedPart = (row: ListingRow | undefined) =>
  row && isSearchable(row) ? JSON.stringify([searchableOfRow(row), row.published_at]) : undefined;

export function changesTheIndex({ before, after }: ListingChange): boolean {
  return indexedPart(before) !== indexedPart(after);
}

/** Runs in the listing's own transaction, so every process finds an ad as soon as it exists. */
export async function followListingChange(write: Write, change: ListingChange): Promise<void> {
  if (!changesTheIndex(change)) return;
  const { before, after } = change;
  const key = before && (await removeEntry(write, after.id));
  if (!isSearchable(after)) return;
  await addEntry(write, after, before?.published_at === after.published_at ? key : undefined);
}
