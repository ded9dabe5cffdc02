import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import type { Listing } from '#domain/listings/listing.ts';
import {
  DEVICE_CURSOR,
  isDeviceCursor,
  type SearchResults,
  searchQueryOf,
} from '#domain/listings/search-query.ts';
import { showcase } from '#domain/listings/showcase.ts';
import { keepAnswer, keepListings } from '#src/db/caches.ts';
import { keptMarket } from '#src/db/market.ts';
import { favourites } from '#src/db/queries/collections.ts';
import { myListing, myListings } from '#src/db/queries/my-listings.ts';
import { type Replica, transact, writeAs } from '#src/db/transactions.ts';
import type { Surroundings } from './account.ts';
import type { Send } from './api/client.ts';
import { isFinal } from './api/exchange.ts';
import { areOutdated, SYNONYMS_PATH, synonymGroupsIn } from './kept-synonyms.ts';
import { repeatedSearches } from './repeated-searches.ts';
import type { Answer, SyncApi } from './sync-api.ts';

const LISTING_PATH = /^\/listings\/([^/?]+)$/;
const SEARCH_PATH = /^\/listings(?:\?(.*))?$/;

function isListing(value: unknown): value is Listing {
  if (typeof value !== 'object' || value === null) return false;
  return ['id', 'title', 'status', 'photos', 'seller'].every((field) => field in value);
}

/** Reads from the server that leave a copy on the device. A visitor's user id is empty. */
export function remoteReads(around: Surroundings, replica: Replica, send: Send) {
  const { db, userId } = replica;
  const write = (work: () => Promise<unknown>) =>
    around.withRoom(async () => {
      await (userId ? writeAs(replica, work) : transact(db, 'rw', work));
    });

  const searches = repeatedSearches();

  const keep: SyncApi['keep'] = async (path, answer) => {
    if (SEARCH_PATH.test(path)) searches.answered(path);
    await write(async () => {
      const listings = [answer.data].flat().filter(isListing);
      if (listings.length > 0) await keepListings(db, listings);
      await keepAnswer(db, userId, path, answer);
    });
    if (SEARCH_PATH.test(path)) await keepSynonyms(answer);
  };

  /** Keeping them again also spares them when the oldest answers are dropped. */
  async function keepSynonyms(results: Answer): Promise<void> {
    const kept = await recall(SYNONYMS_PATH);
    // If the network fails just now, the next search asks again.
    const current = areOutdated(kept, results)
      ? await send({ method: 'GET', path: SYNONYMS_PATH }).catch(() => kept)
      : kept;
    if (current) await keep(SYNONYMS_PATH, current);
  }

  async function recall(path: string): Promise<Answer | undefined> {
    const id = LISTING_PATH.exec(path)?.[1];
    const listing = id && (await heldListing(id));
    if (listing) return { data: listing };
    const kept = await transact(db, 'r', () => db.answers.get([userId, path]));
    return kept?.body as Answer | undefined;
  }

  async function heldListing(id: string): Promise<Listing | undefined> {
    return (
      (await myListing(replica, id)) ??
      (await favourites(replica))?.find((favourite) => favourite.id === id)?.listing ??
      (await transact(db, 'r', () => db.seenListings.get(id)))?.listing
    );
  }

  async function heldListings(): Promise<Map<string, Listing>> {
    const held = [
      ...(await transact(db, 'r', () => db.seenListings.toArray())).map(({ listing }) => listing),
      ...((await favourites(replica)) ?? []).map(({ listing }) => listing),
      ...((await myListings(replica)) ?? []),
    ];
    return new Map(held.map((listing) => [listing.id, listing]));
  }

  /** Every match on the device. */
  async function searchDevice(params: URLSearchParams): Promise<SearchResults> {
    const { searchLocally } = await import('#domain/search/search-locally.ts');
    // A device has no market until it has been online since its app was updated.
    const market =
      (await keptMarket(db)) ??
      (await import('#domain/market/packs/first-market.ts')).DEFAULT_MARKET;
    const synonyms = synonymGroupsIn(await recall(SYNONYMS_PATH));
    const shop = params.get('shop');
    return searchLocally(
      market,
      [...(await heldListings()).values()].filter((ad) => !shop || ad.seller.shop?.handle === shop),
      searchQueryOf(params),
      synonyms,
    );
  }

  async function devicePage(params: URLSearchParams): Promise<SearchResults> {
    const found = await searchDevice(params);
    if (params.get('showcase') === 'true') {
      found.data = showcase(found.data, (ad) => ({
        seller: ad.seller.id,
        hasPhoto: ad.photos.length > 0,
      }));
    }
    const start = Number(params.get('cursor')?.slice(DEVICE_CURSOR.length) ?? 0);
    const end = start + (Number(params.get('limit')) || LISTINGS_PER_PAGE);
    const nextCursor = end < found.data.length ? `${DEVICE_CURSOR}${end}` : null;
    return { ...found, data: found.data.slice(start, end), nextCursor };
  }

  /** A later page of the server's list, if it was read. Its counts are what a tap now finds. */
  async function pageReadBefore(path: string, params: URLSearchParams) {
    const page = (await recall(path)) as SearchResults | undefined;
    if (!page) return undefined;
    const { total, totalCapped, facets } = await searchDevice(params);
    const held = await heldListings();
    const data = page.data
      .map((ad) => held.get(ad.id) ?? ad)
      .filter((ad) => ad.status === 'approved');
    return { ...page, data, facets, ...(total > 0 && { total, totalCapped }) };
  }

  function answerFromDevice(path: string): Promise<Answer | undefined> {
    const search = SEARCH_PATH.exec(path);
    if (!search) return recall(path);
    const params = new URLSearchParams(search[1]);
    const cursor = params.get('cursor');
    return cursor && !isDeviceCursor(cursor) ? pageReadBefore(path, params) : devicePage(params);
  }

  async function load(path: string): Promise<Answer> {
    const params = new URLSearchParams(SEARCH_PATH.exec(path)?.[1]);
    if (isDeviceCursor(params.get('cursor'))) return devicePage(params);
    try {
      const answer = await send({
        method: 'GET',
        path: SEARCH_PATH.test(path) ? searches.marked(path) : path,
      });
      keep(path, answer).catch(around.platform.report);
      return answer;
    } catch (error) {
      if (!isFinal(error)) throw error;
      const id = LISTING_PATH.exec(path)?.[1] ?? '';
      const own = id && (await myListing(replica, id));
      if (own && !own.onServer) return { data: own };
      await write(() =>
        Promise.all([db.answers.delete([userId, path]), db.seenListings.delete(id)]),
      );
      throw error;
    }
  }

  return {
    load,
    recall,
    keep,
    answerFromDevice,
    viewListing: (listing) => write(() => keepListings(db, [listing], true)),
  } satisfies Partial<SyncApi>;
}
