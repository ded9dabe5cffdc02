import { asChanged, type BulkChange } from '#domain/listings/bulk-change.ts';
import type { Listing } from '#domain/listings/listing.ts';
import type { ListingFields } from '#domain/listings/listing-input.ts';
import { offeredWays } from '#domain/users/phone-ways.ts';
import type { User } from '#domain/users/user.ts';
import { entriesOf, entriesOfType, ofType } from '../outbox.ts';
import type { Failed, OutboxEntry } from '../rows.ts';
import { type Replica, readAs } from '../transactions.ts';
import { newestFirst, type PhotoOf, unsentPhotos } from './pending.ts';
import { currentProfile } from './profile.ts';
import { unsentAnswers } from './unsent-answers.ts';

type ListingEntry = OutboxEntry<
  'createListing' | 'editListing' | 'setListingStatus' | 'renewListing'
>;
const onListing = ofType('createListing', 'editListing', 'setListingStatus', 'renewListing');

export interface MyListing extends Listing {
  /** False for an ad that exists on this device alone. Its status is then 'pending'. */
  onServer: boolean;
  /** What waits, is being sent or has failed. A failed edit is not shown in the fields. */
  unsent: ListingEntry[];
  /** It is part of a bulk change that has yet to reach the server. */
  waitsInBulk?: true;
  /** The server skipped it in a bulk change. */
  refusal?: { change: BulkChange; message: string };
}

/** The user's ads, newest first, without the deleted ones. */
export function myListings(replica: Replica) {
  return readAs(replica, async () => {
    const listings = await withOutbox(replica, await replica.db.listing.toArray());
    return newestFirst(listings.values()).filter(({ status }) => status !== 'deleted');
  });
}

/** Null if the user has no such ad. */
export function myListing(replica: Replica, id: string) {
  return readAs(replica, async () => {
    const stored = await replica.db.listing.get(id);
    return (await withOutbox(replica, stored ? [stored] : [])).get(id) ?? null;
  });
}

/** The entries of bulk changes that have failed, and how many ads each reason concerns. */
export function failedBulkChanges(replica: Replica) {
  return readAs(replica, async () => {
    const entryIds: string[] = [];
    const counts = new Map<string, number>();
    for (const { id, payload, delivery } of await entriesOfType(replica, 'changeListings')) {
      if (delivery.state !== 'failed') continue;
      entryIds.push(id);
      for (const reason of payload.ids.map((ad) => reasonFor(ad, delivery))) {
        counts.set(reason, (counts.get(reason) ?? 0) + 1);
      }
    }
    return { entryIds, reasons: [...counts] };
  });
}

const reasonFor = (id: string, { reason }: Failed) => reason.fields?.[id] ?? reason.message;

async function withOutbox(replica: Replica, stored: Listing[]): Promise<Map<string, MyListing>> {
  const entries = await entriesOf(replica);
  const answered = await unsentAnswers(replica, entries);
  const added = await unsentPhotos(replica, entries.filter(onListing));
  const listings = new Map<string, MyListing>();
  for (const listing of stored) {
    const reserved = answered.reserved.get(listing.id) ?? listing.reserved;
    listings.set(listing.id, { ...listing, reserved, onServer: true, unsent: [] });
  }
  for (const entry of entries) {
    if (entry.type === 'changeListings') showBulkChange(listings, entry);
    if (!onListing(entry)) continue;
    const { id } = entry.payload;
    if (entry.type === 'createListing' && !listings.has(id)) {
      const blank = blankListing(entry, await currentProfile(replica));
      listings.set(id, withFields(blank, entry.payload.fields, added));
    }
    const listing = listings.get(id);
    if (!listing) continue;
    if (entry.delivery.state !== 'acknowledged') listing.unsent.push(entry);
    if (entry.delivery.state === 'failed') continue;
    if (entry.type === 'setListingStatus') listing.status = entry.payload.status;
    if (entry.type === 'renewListing')
      listings.set(id, asChanged(listing, 'renew', entry.createdAt));
    if (entry.type === 'editListing') {
      listings.set(id, withFields(listing, entry.payload.changes, added));
    }
  }
  return listings;
}

function showBulkChange(listings: Map<string, MyListing>, entry: OutboxEntry<'changeListings'>) {
  const { payload, delivery, createdAt } = entry;
  const { change } = payload;
  for (const id of payload.ids) {
    const listing = listings.get(id);
    if (!listing) continue;
    if (delivery.state === 'failed') {
      listing.refusal = {
        change,
        message: reasonFor(id, delivery),
      };
      continue;
    }
    if (delivery.state !== 'acknowledged') listing.waitsInBulk = true;
    listings.set(id, asChanged(listing, change, createdAt));
  }
}

function withFields(listing: MyListing, fields: Partial<ListingFields>, added: PhotoOf) {
  const { photos: photoIds, ...plain } = fields;
  const given = Object.entries(plain).filter(([, value]) => value !== undefined);
  const photos =
    photoIds?.map((id) => listing.photos.find((held) => held.id === id) ?? added(id)) ??
    listing.photos;
  // Until the server answers, `city` and `district` hold what the form sent, an id or a name.
  const isMoved = fields.city !== undefined || fields.district !== undefined;
  const place = isMoved && { district: null, locality: null };
  return { ...listing, ...place, ...Object.fromEntries(given), photos };
}

function blankListing(entry: OutboxEntry<'createListing'>, user: User | undefined): MyListing {
  const { payload, createdAt, userId, delivery } = entry;
  const phoneWays = user ? offeredWays(user) : null;
  return {
    ...payload.fields,
    id: payload.id,
    district: null,
    locality: null,
    photos: [],
    version: 1,
    status: 'pending',
    statusReason: null,
    takenDown: false,
    verified: false,
    reserved: false,
    demo: false,
    seller: {
      id: userId,
      username: user?.username ?? '',
      name: user?.name ?? null,
      avatar: user?.avatar ?? null,
      deleted: false,
      hasPhone: phoneWays !== null,
      phoneWays,
      memberSince: user?.createdAt ?? createdAt,
    },
    createdAt,
    updatedAt: createdAt,
    publishedAt: null,
    expiresAt: null,
    onServer: delivery.state === 'acknowledged',
    unsent: [],
  };
}
