import { LISTING_LIFETIME_DAYS } from '#domain/limits.ts';
import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage, type ListingStatus } from '#domain/listings/listing-status.ts';
import { expiresSoon } from '#domain/listings/renewal.ts';
import { DAY_MS } from '#domain/timing.ts';
import { isStaff } from '#domain/users/roles.ts';
import { publicUserOf, type UserRow, usersById } from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';

export const LISTING_LIFETIME_MS = LISTING_LIFETIME_DAYS * DAY_MS;

export interface ListingRow {
  id: string;
  owner_id: string;
  client_id: string | null;
  title: string;
  description: string;
  price: number | null;
  category: string;
  city: string;
  locality: string | null;
  attributes: string;
  photos: string;
  status: ListingStatus;
  status_reason: string | null;
  /** Why it waits for a moderator: a JSON list of codes. */
  holds: string;
  taken_down: Flag;
  /** Its owner is suspended. */
  hidden: Flag;
  verified: Flag;
  demo: Flag;
  /** The buyer whose offer was accepted. */
  reserved_for: string | null;
  sold_to: string | null;
  created_at: string;
  updated_at: string;
  published_at: string | null;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    listings: ListingRow;
  }
}

export function isSearchable(row: ListingRow): boolean {
  return row.status === 'approved' && !row.hidden;
}

/** In its last week, or past its end. */
export function isRenewable({ published_at }: ListingRow, now: Date): boolean {
  return published_at === null || expiresSoon({ expiresAt: endOfLife(published_at) }, now);
}

function endOfLife(publishedAt: string): string {
  return new Date(Date.parse(publishedAt) + LISTING_LIFETIME_MS).toISOString();
}

function maySee(row: ListingRow, viewer: Actor | undefined): boolean {
  if (row.status === 'deleted') return false;
  if (viewer?.id === row.owner_id || isStaff(viewer?.role)) return true;
  // A sold ad stays sold when an edit of it is held, so its status alone would show that edit.
  return hasPublicPage(row.status) && !row.hidden && row.holds === '[]';
}

export function findListing(db: Db, id: string): Promise<ListingRow | undefined> {
  return db.selectFrom('listings').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function visibleListing(db: Db, id: string, viewer: Actor | undefined) {
  const row = await findListing(db, id);
  if (!row || !maySee(row, viewer)) throw new Refusal(404, 'listing_not_found');
  return row;
}

export async function listingsOf(db: Db, rows: ListingRow[]): Promise<Listing[]> {
  const userById = await usersById(
    db,
    rows.map((row) => row.owner_id),
  );
  return rows.map((row) => withSeller(row, userById(row.owner_id)));
}

export async function listingOf(db: Db, row: ListingRow): Promise<Listing> {
  return withSeller(row, (await usersById(db, [row.owner_id]))(row.owner_id));
}

function withSeller(row: ListingRow, owner: UserRow): Listing {
  const { id, title, description, price, category, city, locality, status } = row;
  const liveSince = status === 'approved' ? row.published_at : null;
  return {
    ...{ id, title, description, price, category, city, locality, status },
    attributes: JSON.parse(row.attributes),
    photos: JSON.parse(row.photos),
    statusReason: row.status_reason,
    takenDown: row.taken_down === 1,
    verified: row.verified === 1,
    reserved: row.reserved_for !== null,
    demo: row.demo === 1,
    seller: {
      ...publicUserOf(owner),
      hasPhone: owner.show_phone === 1 && owner.phone !== null,
      memberSince: owner.created_at,
    },
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    publishedAt: row.published_at,
    expiresAt: liveSince && endOfLife(liveSince),
  };
}

export function ownListings(db: Db, ownerId: string) {
  return db
    .selectFrom('listings')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .where('status', '!=', 'deleted');
}
