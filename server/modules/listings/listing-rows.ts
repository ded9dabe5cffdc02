import type { Listing } from '#domain/listings/listing.ts';
import { hasPublicPage, type ListingStatus } from '#domain/listings/listing-status.ts';
import { endOfLife } from '#domain/listings/renewal.ts';
import { isStaff } from '#domain/users/roles.ts';
import {
  phoneWaysOf,
  publicUserOf,
  shopMarksOf,
  type UserRow,
  usersById,
} from '#server/modules/identity/users/user-rows.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** What a seller writes. */
export interface ListingContent {
  title: string;
  description: string;
  price: number | null;
  category: string;
  city: string;
  district: string | null;
  locality: string | null;
  attributes: string;
  photos: string;
}

/** What only the state machine writes: see `applyEvent`. */
export interface StateColumns {
  status: ListingStatus;
  status_reason: string | null;
  /** Why it waits for a moderator: a JSON list of codes. */
  holds: string;
  taken_down: Flag;
  verified: Flag;
  /** The buyer whose offer was accepted. */
  reserved_for: string | null;
  reserved_price: number | null;
  sold_to: string | null;
  published_at: string | null;
}

/** What its seller has paid for: see `setPromotion`. */
export interface PromotionColumns {
  bumped_at?: string | null;
  featured_until?: string | null;
}

export interface ListingRow extends ListingContent, StateColumns, PromotionColumns {
  id: string;
  owner_id: string;
  client_id: string | null;
  /** What the shop calls it in its stock files. No two of an account's ads share one. */
  reference: string | null;
  version: number;
  /** JSON: its content before the edits that a moderator has yet to see. */
  before_edit: string | null;
  /** Its owner is suspended. This is set in batches: see `ownersBeingHidden`. */
  hidden: Flag;
  demo: Flag;
  created_at: string;
  updated_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    listings: ListingRow;
    /** Accounts that were suspended, restored or deleted, until all their ads have followed. */
    unsettled_owners: { owner_id: string; hidden: Flag; next_cursor: string | null };
  }
}

export function contentOfRow(row: ListingContent): ListingContent {
  const { title, description, price, category, city, district, locality, attributes, photos } = row;
  return { title, description, price, category, city, district, locality, attributes, photos };
}

/** The ad without the edits that a moderator has yet to accept. */
export function asLastAccepted(row: ListingRow): ListingRow {
  return { ...row, ...JSON.parse(row.before_edit ?? '{}') };
}

/** Whatever shows ads to the public leaves out these accounts' too, as `hidden` may lag behind. */
export function ownersBeingHidden(db: Db) {
  return db.selectFrom('unsettled_owners').select('owner_id').where('hidden', '=', 1);
}

export async function isHidden(db: Db, row: ListingRow): Promise<boolean> {
  const owner = ownersBeingHidden(db).where('owner_id', '=', row.owner_id);
  return row.hidden === 1 || Boolean(await owner.executeTakeFirst());
}

export function isSearchable(row: ListingRow): boolean {
  return row.status === 'approved' && !row.hidden;
}

/** A later renewal or approval supersedes a bump. */
export function bumpedAt({ bumped_at, published_at }: ListingRow): string | undefined {
  return bumped_at && published_at && bumped_at >= published_at ? bumped_at : undefined;
}

export function findListing(db: Db, id: string): Promise<ListingRow | undefined> {
  return db.selectFrom('listings').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function visibleListing(db: Db, id: string, viewer: Actor | undefined) {
  const row = await findListing(db, id);
  if (row && row.status !== 'deleted') {
    if (viewer?.id === row.owner_id || isStaff(viewer?.role)) return row;
    // A sold ad keeps its page while an edit of it is held, and shows what it said before.
    const hasAcceptedContent = row.holds === '[]' || row.before_edit !== null;
    if (hasPublicPage(row.status) && hasAcceptedContent && !(await isHidden(db, row))) {
      return { ...asLastAccepted(row), status_reason: null };
    }
  }
  throw new Refusal(404, 'listing_not_found');
}

/** A viewer is given the references of their own ads. */
export async function listingsOf(
  db: Db,
  rows: ListingRow[],
  viewerId?: string,
): Promise<Listing[]> {
  const userById = await usersById(
    db,
    rows.map((row) => row.owner_id),
  );
  return rows.map((row) => withSeller(row, userById(row.owner_id), viewerId));
}

export async function listingOf(db: Db, row: ListingRow, viewerId?: string): Promise<Listing> {
  return withSeller(row, (await usersById(db, [row.owner_id]))(row.owner_id), viewerId);
}

function withSeller(row: ListingRow, owner: UserRow, viewerId?: string): Listing {
  const { id, title, description, price, category, city, district, locality, status, version } =
    row;
  const phoneWays = phoneWaysOf(owner);
  const liveSince = status === 'approved' ? row.published_at : null;
  return {
    ...{ id, title, description, price, category, city, district, locality, status, version },
    attributes: JSON.parse(row.attributes),
    photos: JSON.parse(row.photos),
    ...(viewerId === owner.id && row.reference !== null && { reference: row.reference }),
    statusReason: row.status_reason,
    takenDown: row.taken_down === 1,
    verified: row.verified === 1,
    reserved: row.reserved_for !== null,
    demo: row.demo === 1,
    seller: {
      ...publicUserOf(owner),
      ...shopMarksOf(owner),
      hasPhone: phoneWays !== null,
      phoneWays,
      memberSince: owner.created_at,
    },
    createdAt: row.created_at,
    updatedAt: row.updated_at,
    publishedAt: row.published_at,
    expiresAt: liveSince && endOfLife(liveSince),
    ...(bumpedAt(row) && { bumpedAt: bumpedAt(row) }),
    ...(row.featured_until && { featuredUntil: row.featured_until }),
  };
}

export function ownListings(db: Db, ownerId: string) {
  return db
    .selectFrom('listings')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .where('status', '!=', 'deleted');
}
