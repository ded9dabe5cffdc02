import { DAY_MS } from '#domain/timing.ts';
import { followersOf } from '#server/modules/identity/relations/relations.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import {
  contentOfRow,
  isSearchable,
  type ListingContent,
  type ListingRow,
} from '#server/modules/listings/listing-rows.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { anySavedSearch } from './anchors.ts';

// What is news follows from how an ad changed, so nothing is stored about who was told of what.

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** An ad without a former price is new. `former_content` is JSON, and kept for young ads only. */
    listings_to_announce: {
      listing_id: string;
      former_price: number | null;
      former_content: string | null;
    };
    /** For each ad whose price has risen: the lowest that it showed, and when it last rose. */
    lowest_prices: { listing_id: string; price: number; raised_at: string };
  }
}

/** For this long, an edit that makes an ad match a search is told as a new ad. */
const YOUNG_MS = 7 * DAY_MS;

/** A new ad's id, or a changed ad's with what buyers last saw of it. */
export type Waiting = string | { id: string; formerPrice: number; formerContent?: ListingContent };

export interface WaitingAd extends ListingRow {
  /** Undefined for a new ad. */
  former: Exclude<Waiting, string> | undefined;
  lowest: { price: number; raised_at: string } | undefined;
}

/** A price on request is above every budget. */
const askingPrice = ({ price }: ListingRow) => price ?? Number.MAX_SAFE_INTEGER;

async function noteRise({ db, now }: Write, before: ListingRow) {
  const ofAd = db.selectFrom('lowest_prices').select('price').where('listing_id', '=', before.id);
  const price = Math.min(askingPrice(before), (await ofAd.executeTakeFirst())?.price ?? Infinity);
  const row = { listing_id: before.id, price, raised_at: now };
  await db
    .insertInto('lowest_prices')
    .values(row)
    .onConflict((conflict) => conflict.column('listing_id').doUpdateSet(row))
    .execute();
}

/** Puts one owner's newly published ads among those that wait, if anybody may want them, and says so. */
export async function notePublished({ db }: Write, rows: ListingRow[]): Promise<boolean> {
  const published = rows.filter(({ published_at }) => published_at);
  if (!published[0]) return false;
  const followers = followersOf(db, published[0].owner_id).limit(1);
  if (!(await anySavedSearch(db)) && !(await followers.executeTakeFirst())) return false;
  await db
    .insertInto('listings_to_announce')
    .values(
      published.map(({ id }) => ({ listing_id: id, former_price: null, former_content: null })),
    )
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return true;
}

async function newsIn(write: Write, before: ListingRow, after: ListingRow) {
  const { db, context } = write;
  if (after.version === before.version || !(await anySavedSearch(db))) return undefined;
  if (isSearchable(before) && askingPrice(after) > askingPrice(before))
    await noteRise(write, before);
  const isYoung = after.created_at > timeIn(context, -YOUNG_MS);
  if (!isYoung && askingPrice(after) >= askingPrice(before)) return undefined;
  const content = isYoung ? JSON.stringify(contentOfRow(before)) : null;
  return { former_price: askingPrice(before), former_content: content };
}

/** Puts an ad among those that wait to be announced, if its change may be news, and says so. */
export async function noteChange(write: Write, change: ListingChange): Promise<boolean> {
  const { db } = write;
  const { before, after, refiled } = change;
  if (refiled) return false;
  if (after.status === 'deleted') {
    await db.deleteFrom('listings_to_announce').where('listing_id', '=', after.id).execute();
    await db.deleteFrom('lowest_prices').where('listing_id', '=', after.id).execute();
    return false;
  }
  if (!before?.published_at) return notePublished(write, [after]);
  const news = await newsIn(write, before, after);
  if (news) {
    await db
      .insertInto('listings_to_announce')
      .values({ listing_id: after.id, ...news })
      // Of several changes in a row, the first has what buyers last saw.
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return true;
  }
  // An ad that is paused or held goes on waiting, so that its news is told when it returns.
  if (isSearchable(before) || !isSearchable(after)) return false;
  const waits = db
    .selectFrom('listings_to_announce')
    .selectAll()
    .where('listing_id', '=', after.id);
  return Boolean(await waits.executeTakeFirst());
}

/** Takes some of the waiting ads that buyers can see. */
export async function takeWaiting({ db }: Write, most: number): Promise<Waiting[]> {
  const batch = db
    .selectFrom('listings_to_announce')
    .select('listing_id')
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('listings')
          .select('id')
          .whereRef('listings.id', '=', 'listings_to_announce.listing_id')
          .where('status', '=', 'approved')
          .where('hidden', '=', 0),
      ),
    )
    .limit(most);
  const taken = await db
    .deleteFrom('listings_to_announce')
    .where('listing_id', 'in', batch)
    .returningAll()
    .execute();
  return taken.map(({ listing_id: id, former_price: formerPrice, former_content: content }) =>
    formerPrice === null
      ? id
      : { id, formerPrice, formerContent: content ? JSON.parse(content) : undefined },
  );
}

/** Those that are still online, oldest first. */
export async function readWaiting(db: Db, waiting: Waiting[]): Promise<WaitingAd[]> {
  const formers = new Map<string, WaitingAd['former']>(
    waiting.map((ad) => (typeof ad === 'string' ? [ad, undefined] : [ad.id, ad])),
  );
  const ids = [...formers.keys()];
  const rows = await db
    .selectFrom('listings')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('published_at')
    .orderBy('id')
    .execute();
  const rises = await db
    .selectFrom('lowest_prices')
    .selectAll()
    .where('listing_id', 'in', ids)
    .execute();
  const lowest = new Map(rises.map((rise) => [rise.listing_id, rise]));
  return rows
    .filter(isSearchable)
    .map((ad) => ({ ...ad, former: formers.get(ad.id), lowest: lowest.get(ad.id) }));
}
